/* The names that this folder declares: see common/names.h. */
#pragma once
#include "common/names.h"

/* portable/copy.cl */
#define copy_elements PREFIXED(copy_elements)

/* portable/launches.cl */
#define line_task PREFIXED(line_task)
#define my_task PREFIXED(my_task)
#define portable_load PREFIXED(portable_load)
#define portable_stage PREFIXED(portable_stage)
#define portable_pack PREFIXED(portable_pack)
#define portable_unpack PREFIXED(portable_unpack)
#define portable_filter PREFIXED(portable_filter)
#define portable_store PREFIXED(portable_store)

/* portable/overlap_add.cl */
#define careful_sum PREFIXED(careful_sum)
#define add_carefully PREFIXED(add_carefully)
#define overlap_add PREFIXED(overlap_add)
#define sum_of_frames PREFIXED(sum_of_frames)
#define finished_sample PREFIXED(finished_sample)
#define store_sample PREFIXED(store_sample)
#define add_up_samples PREFIXED(add_up_samples)
#define store_finished_samples PREFIXED(store_finished_samples)

/* portable/spectra.cl */
#define mirror_point PREFIXED(mirror_point)
#define unpack_point PREFIXED(unpack_point)
#define pack_point PREFIXED(pack_point)
#define filter_point PREFIXED(filter_point)

/* portable/stockham.cl */
#define work_line PREFIXED(work_line)
#define point_at PREFIXED(point_at)
#define put_point PREFIXED(put_point)
#define stockham_butterfly PREFIXED(stockham_butterfly)
