// What the native tests share. Each tests/c/*_test.c has its own main, and passes by returning 0.
#pragma once

#include <stdbool.h>

#include "tilerand.h"

// Ends the test, naming the place, unless `condition` holds.
#define CHECK(condition) ((condition) ? (void)0 : fail_check(__FILE__, __LINE__, #condition))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

_Noreturn void fail_check(const char *file, int line, const char *condition);

// Makes the nth tr_alloc from now return NULL, counting from 1. 0 lets every one succeed.
void fail_allocation(unsigned nth);

// Whether the failure last asked for has happened.
bool allocation_failed(void);

// Runs `job` with its first allocation failing, then its second, and so on until a run meets no failure.
// Each run must return TR_NO_MEMORY or TR_OK, and the last TR_OK; before returning TR_OK the job should CHECK
// its own result. Leaks are reported at exit. Returns how many runs met a failure.
unsigned fail_each_allocation(tr_status (*job)(void *context), void *context);
