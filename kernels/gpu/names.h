/* The names that this folder declares: see common/names.h. */
#pragma once
#include "core/names.h"

/* gpu/group.cl */
#define close_branches PREFIXED(close_branches)
#define line_range PREFIXED(line_range)

/* gpu/single.cl */
#define gpu_pass PREFIXED(gpu_pass)

/* gpu/chain.cl */
#define release_count PREFIXED(release_count)
#define acquire_count PREFIXED(acquire_count)
#define chain_job PREFIXED(chain_job)
#define job_of PREFIXED(job_of)
#define tiles_done PREFIXED(tiles_done)
#define wait_for_turn PREFIXED(wait_for_turn)
#define gpu_chain PREFIXED(gpu_chain)

/* gpu/bins_to_real.cl */
#define transform_tile NUMBERED(transform_tile)

/* gpu/filter.cl */
#define response_at NUMBERED(response_at)
#define multiply_by_filter NUMBERED(multiply_by_filter)
#define second_fft NUMBERED(second_fft)

/* gpu/packed_dft.cl */
#define multiply_by_chirp NUMBERED(multiply_by_chirp)
#define chirp_dft NUMBERED(chirp_dft)
#define packed_dft NUMBERED(packed_dft)
#define packed_dft_deal NUMBERED(packed_dft_deal)

/* gpu/real_convolution.cl */
#define filtered_point NUMBERED(filtered_point)
#define filter_packed_tile NUMBERED(filter_packed_tile)

/* gpu/real_to_bins.cl */
#define unpack_and_store NUMBERED(unpack_and_store)

/* gpu/samples.cl */
#define is_passing NUMBERED(is_passing)
#define sample_slot NUMBERED(sample_slot)
#define load_samples_by_rows NUMBERED(load_samples_by_rows)
#define store_samples_by_rows NUMBERED(store_samples_by_rows)
#define load_samples NUMBERED(load_samples)
#define store_samples NUMBERED(store_samples)

/* gpu/transfer.cl */
#define line_exists NUMBERED(line_exists)
#define cursor_of NUMBERED(cursor_of)
#define may_load NUMBERED(may_load)
#define seek_along NUMBERED(seek_along)
#define seek_row NUMBERED(seek_row)
#define surely_outside NUMBERED(surely_outside)
#define first_point_within NUMBERED(first_point_within)
#define first_point_on NUMBERED(first_point_on)
#define load_point NUMBERED(load_point)
#define store_point NUMBERED(store_point)
#define load_hands NUMBERED(load_hands)
#define store_hands NUMBERED(store_hands)
#define load_rows NUMBERED(load_rows)
#define store_rows NUMBERED(store_rows)
#define load_points NUMBERED(load_points)
#define store_points NUMBERED(store_points)
#define is_stored NUMBERED(is_stored)
#define seek_point NUMBERED(seek_point)
#define loading_deal NUMBERED(loading_deal)
#define storing_deal NUMBERED(storing_deal)
#define sample_in_memory NUMBERED(sample_in_memory)
#define seek_number NUMBERED(seek_number)
#define load_number NUMBERED(load_number)
#define store_number NUMBERED(store_number)

/* gpu/odd_real.cl */
#define stow_samples NUMBERED(stow_samples)
#define run_real_stage NUMBERED(run_real_stage)
#define take_sample NUMBERED(take_sample)
#define store_bin NUMBERED(store_bin)
#define place_bins NUMBERED(place_bins)
#define store_bins_by_rows NUMBERED(store_bins_by_rows)
#define row_of_samples NUMBERED(row_of_samples)
#define has_two_first_samples NUMBERED(has_two_first_samples)
#define share_bin NUMBERED(share_bin)
#define place_bin_of_hand NUMBERED(place_bin_of_hand)
