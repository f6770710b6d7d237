"""The page: `app` guards each request, `actions` call the public API, and `static` is what the browser runs."""
