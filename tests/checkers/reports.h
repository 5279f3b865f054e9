/* What Oclgrind writes to standard error. */
#ifndef REPORTS_H
#define REPORTS_H

typedef struct report_counts {
    int hand_overs; /* races in global memory between two work-groups of gpu_chain, whose fences Oclgrind ignores */
    int faults;     /* everything else, whatever it says */
} report_counts;

void reports_start(void);

/* Counts the reports since reports_start, and prints the first `shown` faults. */
report_counts reports_finish(int shown);

#endif
