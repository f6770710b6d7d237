"""Long runs for any caller: shards of a job, pools of processes, clusters, and output that can be resumed."""
