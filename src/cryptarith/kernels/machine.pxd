# The compiled half of machine.py.
from cpython.bytearray cimport PyByteArray_AS_STRING, PyByteArray_FromStringAndSize
from libc.math cimport INFINITY, floor, fmax as larger, fmin as smaller, pow as power, sqrt
from libc.string cimport memset

ctypedef long long Int

cdef extern from "Python.h" nogil:
    Int lowest "__builtin_ctzll"(Int mask)
    Int size "__builtin_popcountll"(Int mask)
    Int leading_zeros "__builtin_clzll"(Int mask)
    void* release_gil "PyEval_SaveThread"()
    void acquire_gil "PyEval_RestoreThread"(void* state)

cdef inline bint compiled() noexcept: return True
cdef inline Int bit(Int digit) noexcept nogil: return (<Int>1) << digit
cdef inline Int between(Int first, Int last) noexcept nogil: return (bit(last + 1) - 1) & -bit(first)
cdef inline Int highest(Int mask) noexcept nogil: return 63 - leading_zeros(mask)
cdef inline bint single(Int mask) noexcept nogil: return mask & (mask - 1) == 0
cdef inline Int scatter(Int value) noexcept nogil: return value * 0x1E3779B97F4A7C15LL >> 40 & 0xFFFFFF
cdef inline Int whole(double value) noexcept nogil: return <Int>value
cdef inline double infinity() noexcept nogil: return INFINITY

cdef inline char* octets(list memory, Int length) except NULL:
    block = PyByteArray_FromStringAndSize(NULL, length + 1)
    memory.append(block)
    return <char*>memset(PyByteArray_AS_STRING(block), 0, length)

cdef inline Int* integers(list memory, Int length) except NULL: return <Int*>octets(memory, 8 * length)
cdef inline double* reals(list memory, Int length) except NULL: return <double*>octets(memory, 8 * length)

cdef inline Int** integer_rows(list memory, Int rows, Int length) except NULL:
    cdef Int** table = <Int**>integers(memory, rows * (length + 1))
    cdef Int row
    for row in range(rows):
        table[row] = <Int*>table + rows + row * length
    return table

cdef inline double** real_rows(list memory, Int rows, Int length) except NULL:
    return <double**>integer_rows(memory, rows, length)
