#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The wrapped driver's own entry points. */
extern cl_icd_dispatch real;

/* Each replaces the slots of the live table that the environment asks for. */
void plant_mishaps(cl_icd_dispatch *table);
void plant_fault(cl_icd_dispatch *table);
void plant_miscompile(cl_icd_dispatch *table);
