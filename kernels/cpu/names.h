/* The names that this folder declares: see common/names.h. */
#pragma once
#include "common/names.h"

/* cpu/layout.h */
#define bundle_motion PREFIXED(bundle_motion)
#define BY_POSITIONS PREFIXED(BY_POSITIONS)
#define BY_SQUARES PREFIXED(BY_SQUARES)
#define BY_ROW_BUFFER PREFIXED(BY_ROW_BUFFER)
#define bundle_side PREFIXED(bundle_side)
#define bundle_layout PREFIXED(bundle_layout)
#define MOST_BUNDLE_STAGES PREFIXED(MOST_BUNDLE_STAGES)
#define is_by_rows PREFIXED(is_by_rows)
#define BY_STAGES PREFIXED(BY_STAGES)
#define BY_BANDS PREFIXED(BY_BANDS)

/* cpu/bundle.cl */
#define layouts PREFIXED(layouts)
#define lookahead PREFIXED(lookahead)
#define bundle PREFIXED(bundle)
#define look_ahead PREFIXED(look_ahead)
#define with_signs PREFIXED(with_signs)
#define column_place PREFIXED(column_place)

/* cpu/vectors.cl */
#define loose_lanes PREFIXED(loose_lanes)
#define lane_array PREFIXED(lane_array)
#define load_part PREFIXED(load_part)
#define store_part PREFIXED(store_part)
#define part_mask PREFIXED(part_mask)
#define load_lanes PREFIXED(load_lanes)
#define can_stream PREFIXED(can_stream)
#define store_lanes PREFIXED(store_lanes)
#define fetch_early PREFIXED(fetch_early)
#define zip PREFIXED(zip)
#define reverse_lanes PREFIXED(reverse_lanes)
#define transpose PREFIXED(transpose)
#define unzip PREFIXED(unzip)

/* cpu/passes.cl */
#define cpu_passes PREFIXED(cpu_passes)

/* cpu/columns.cl */
#define is_run NUMBERED(is_run)
#define locate_lanes NUMBERED(locate_lanes)
#define run_at NUMBERED(run_at)
#define in_order NUMBERED(in_order)
#define read_lanes NUMBERED(read_lanes)
#define write_run NUMBERED(write_run)
#define write_lanes NUMBERED(write_lanes)
#define stage_moves NUMBERED(stage_moves)
#define column_at NUMBERED(column_at)
#define load_column NUMBERED(load_column)
#define store_column NUMBERED(store_column)
#define read_spaced NUMBERED(read_spaced)
#define write_spaced NUMBERED(write_spaced)
#define pair_array NUMBERED(pair_array)
#define may_be_spaced NUMBERED(may_be_spaced)
#define signed_parts NUMBERED(signed_parts)

/* cpu/rows.cl */
#define row_start NUMBERED(row_start)
#define rows_are_whole NUMBERED(rows_are_whole)
#define row_of NUMBERED(row_of)
#define row_reals NUMBERED(row_reals)
#define square_width NUMBERED(square_width)
#define square_start NUMBERED(square_start)
#define read_square NUMBERED(read_square)
#define write_square NUMBERED(write_square)
#define buffered_real NUMBERED(buffered_real)
#define move_row_buffer NUMBERED(move_row_buffer)
#define buffered_part NUMBERED(buffered_part)
#define read_buffered NUMBERED(read_buffered)
#define write_buffered NUMBERED(write_buffered)
#define move_square_by_callback NUMBERED(move_square_by_callback)
#define move_rows_by_callback NUMBERED(move_rows_by_callback)

/* cpu/sides.cl */
#define line_on NUMBERED(line_on)
#define lane_step_on NUMBERED(lane_step_on)
#define side_of NUMBERED(side_of)
#define layout_on NUMBERED(layout_on)
#define reals_in_element NUMBERED(reals_in_element)
#define element_at NUMBERED(element_at)
#define lane_stride NUMBERED(lane_stride)
#define fetch_ahead NUMBERED(fetch_ahead)

/* cpu/stages.cl */
#define run_stage NUMBERED(run_stage)
#define run_stages NUMBERED(run_stages)
#define pack_line NUMBERED(pack_line)
#define unpack_line NUMBERED(unpack_line)
#define response_at NUMBERED(response_at)
#define filter_line NUMBERED(filter_line)
#define filtered_point NUMBERED(filtered_point)
#define filter_packed_line NUMBERED(filter_packed_line)
#define transform_bundle NUMBERED(transform_bundle)
#define take_point NUMBERED(take_point)
#define twiddled NUMBERED(twiddled)
#define run_butterfly NUMBERED(run_butterfly)
#define run_wide_butterfly NUMBERED(run_wide_butterfly)
#define meets_array NUMBERED(meets_array)
#define store_butterfly NUMBERED(store_butterfly)

/* cpu/sweep.cl */
#define bundle_ahead NUMBERED(bundle_ahead)
#define block_ahead NUMBERED(block_ahead)
#define sweep_units NUMBERED(sweep_units)

/* cpu/work_area.cl */
#define bin_slot NUMBERED(bin_slot)
#define loaded_slot NUMBERED(loaded_slot)
#define result_slot NUMBERED(result_slot)
#define load_position NUMBERED(load_position)
#define load_direct_rows NUMBERED(load_direct_rows)
#define load_positions NUMBERED(load_positions)
#define load_bundle NUMBERED(load_bundle)
#define store_direct_rows NUMBERED(store_direct_rows)
#define store_positions NUMBERED(store_positions)
#define store_bundle NUMBERED(store_bundle)
#define result_at NUMBERED(result_at)
#define put_odd_sample NUMBERED(put_odd_sample)
#define put_loaded NUMBERED(put_loaded)

/* cpu/storage.cl */
#define stores_16_bits NUMBERED(stores_16_bits)
#define number_bytes NUMBERED(number_bytes)
#define number_at NUMBERED(number_at)
#define read_vector NUMBERED(read_vector)
#define write_vector NUMBERED(write_vector)

/* cpu/band.cl */
#define bundle_in_band NUMBERED(bundle_in_band)
#define move_band NUMBERED(move_band)
