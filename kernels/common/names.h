/* OpenCL C has one scope for a whole program, and no templates. Where that matters, the host includes a names.h before
 * the kernels, and each name that they declare is spelled with a prefix. No reader of the kernels needs these lists.
 *
 * The host defines PREFIXED(name), which keeps our names apart from those of a user's callback or kernel.
 *
 * NUMBERED(name) also adds PASS_NUMBER, for the files that a kernel of several passes holds once for each. With a copy
 * of its own, a pass loses what it does not use before anything is optimised, and compiles three times as fast.
 *
 * tests/api/names.c fails if a name is missing. */
#pragma once

#define NUMBERED(name) WITH_NUMBER(name##_, PASS_NUMBER)
#define WITH_NUMBER(name, number) WITH_NUMBER_NOW(name, number)
#define WITH_NUMBER_NOW(name, number) PREFIXED(name##number)

/* common/arguments.cl */
#define memory PREFIXED(memory)
#define advance PREFIXED(advance)
#define advance_line PREFIXED(advance_line)
#define find_line PREFIXED(find_line)
#define filter_of PREFIXED(filter_of)
#define real_twiddle PREFIXED(real_twiddle)
#define order_entry PREFIXED(order_entry)

/* common/complex.cl */
#define lanes PREFIXED(lanes)
#define cplx PREFIXED(cplx)
#define make PREFIXED(make)
#define make_pair PREFIXED(make_pair)
#define spread PREFIXED(spread)
#define zero PREFIXED(zero)
#define add PREFIXED(add)
#define subtract PREFIXED(subtract)
#define multiply PREFIXED(multiply)
#define scale_by PREFIXED(scale_by)
#define conjugate PREFIXED(conjugate)
#define times_i PREFIXED(times_i)
#define times_minus_i PREFIXED(times_minus_i)
#define add_scaled PREFIXED(add_scaled)
#define mean_of PREFIXED(mean_of)
#define magnitude PREFIXED(magnitude)
#define as_ints PREFIXED(as_ints)

/* common/constants.cl */
#define passes PREFIXED(passes)
#define roots_of_unity PREFIXED(roots_of_unity)

/* common/dialect.cl */
#define index_t PREFIXED(index_t)
#define count_t PREFIXED(count_t)
#define int64 PREFIXED(int64)

/* common/launch.h */
#define FIRST_TILE_COUNTER PREFIXED(FIRST_TILE_COUNTER)
#define launch_numbers PREFIXED(launch_numbers)

/* common/pass.h */
#define MAX_AXES PREFIXED(MAX_AXES)
#define MAX_LOOPS PREFIXED(MAX_LOOPS)
#define MAX_STAGES PREFIXED(MAX_STAGES)
#define MAX_RADIX PREFIXED(MAX_RADIX)
#define MAX_FUSED PREFIXED(MAX_FUSED)
#define NO_TABLE PREFIXED(NO_TABLE)
#define transform_kind PREFIXED(transform_kind)
#define COMPLEX_DFT PREFIXED(COMPLEX_DFT)
#define REAL_TO_BINS PREFIXED(REAL_TO_BINS)
#define BINS_TO_REAL PREFIXED(BINS_TO_REAL)
#define CONVOLVE PREFIXED(CONVOLVE)
#define REAL_CONVOLVE PREFIXED(REAL_CONVOLVE)
#define RADER PREFIXED(RADER)
#define OVERLAP_ADD PREFIXED(OVERLAP_ADD)
#define takes_samples PREFIXED(takes_samples)
#define gives_samples PREFIXED(gives_samples)
#define convolves PREFIXED(convolves)
#define takes_spare PREFIXED(takes_spare)
#define gives_spare PREFIXED(gives_spare)
#define has_spare PREFIXED(has_spare)
#define buffer_kind PREFIXED(buffer_kind)
#define BUFFER_INPUT PREFIXED(BUFFER_INPUT)
#define BUFFER_OUTPUT PREFIXED(BUFFER_OUTPUT)
#define BUFFER_SCRATCH PREFIXED(BUFFER_SCRATCH)
#define storage_kind PREFIXED(storage_kind)
#define STORAGE_REAL PREFIXED(STORAGE_REAL)
#define STORAGE_HALF PREFIXED(STORAGE_HALF)
#define STORAGE_INT16 PREFIXED(STORAGE_INT16)
#define element_kind PREFIXED(element_kind)
#define ELEMENT_COMPLEX PREFIXED(ELEMENT_COMPLEX)
#define ELEMENT_SPLIT PREFIXED(ELEMENT_SPLIT)
#define ELEMENT_REAL PREFIXED(ELEMENT_REAL)
#define ELEMENT_MAGNITUDE PREFIXED(ELEMENT_MAGNITUDE)
#define ELEMENT_POWER PREFIXED(ELEMENT_POWER)
#define has_two_parts PREFIXED(has_two_parts)
#define drops_phase PREFIXED(drops_phase)
#define rule_kind PREFIXED(rule_kind)
#define RULE_PLAIN PREFIXED(RULE_PLAIN)
#define RULE_EVENS_THEN_ODDS PREFIXED(RULE_EVENS_THEN_ODDS)
#define RULE_EVEN_MIRROR PREFIXED(RULE_EVEN_MIRROR)
#define RULE_ODD_MIRROR PREFIXED(RULE_ODD_MIRROR)
#define RULE_BOTH_ENDS PREFIXED(RULE_BOTH_ENDS)
#define RULE_HERMITIAN PREFIXED(RULE_HERMITIAN)
#define RULE_HALFCOMPLEX PREFIXED(RULE_HALFCOMPLEX)
#define RULE_SINE_PARTS PREFIXED(RULE_SINE_PARTS)
#define is_mirror_rule PREFIXED(is_mirror_rule)
#define is_sample_rule PREFIXED(is_sample_rule)
#define is_spectrum_rule PREFIXED(is_spectrum_rule)
#define cursor PREFIXED(cursor)
#define line_cursor PREFIXED(line_cursor)
#define pass_loop PREFIXED(pass_loop)
#define axis_map PREFIXED(axis_map)
#define pass_side PREFIXED(pass_side)
#define has_rule PREFIXED(has_rule)
#define has_map PREFIXED(has_map)
#define pass_stage PREFIXED(pass_stage)
#define pass_frames PREFIXED(pass_frames)
#define fft_pass PREFIXED(fft_pass)
#define has_two_dfts PREFIXED(has_two_dfts)
#define data_points PREFIXED(data_points)
#define loads_samples PREFIXED(loads_samples)
#define stores_samples PREFIXED(stores_samples)
#define loads_lone_samples PREFIXED(loads_lone_samples)
#define kept_bins PREFIXED(kept_bins)
#define odd_length PREFIXED(odd_length)
#define ODD_TO_BINS PREFIXED(ODD_TO_BINS)
#define BINS_TO_ODD PREFIXED(BINS_TO_ODD)
#define butterfly_radix PREFIXED(butterfly_radix)
#define is_wide PREFIXED(is_wide)
#define side_positions PREFIXED(side_positions)
#define MAX_WIDE_RADIX PREFIXED(MAX_WIDE_RADIX)
#define bin_of_point PREFIXED(bin_of_point)

/* common/precision.cl */
#define real PREFIXED(real)
#define real2 PREFIXED(real2)

/* radix/butterfly.cl */
#define dft_small PREFIXED(dft_small)
#define times_root PREFIXED(times_root)
#define butterfly PREFIXED(butterfly)

/* radix/even.cl */
#define dft_2 PREFIXED(dft_2)
#define dft_4 PREFIXED(dft_4)
#define times_eighth_root PREFIXED(times_eighth_root)
#define dft_8 PREFIXED(dft_8)

/* radix/factors.h */
#define rows_of PREFIXED(rows_of)
#define are_coprime PREFIXED(are_coprime)

/* radix/odd.cl */
#define dft_odd PREFIXED(dft_odd)

/* ops/elements.cl */
#define plane_of PREFIXED(plane_of)
#define read_number PREFIXED(read_number)
#define write_number PREFIXED(write_number)
#define read_element PREFIXED(read_element)
#define write_element PREFIXED(write_element)
#define with_sign PREFIXED(with_sign)
#define read_position PREFIXED(read_position)
#define write_position PREFIXED(write_position)

/* ops/filter.cl */
#define filtered PREFIXED(filtered)
#define filter_packed PREFIXED(filter_packed)

/* ops/real.cl */
#define bin_pair PREFIXED(bin_pair)
#define unpack_bins PREFIXED(unpack_bins)
#define pack_bins PREFIXED(pack_bins)
#define pack_stored_bins PREFIXED(pack_stored_bins)

/* ops/rules.cl */
#define place PREFIXED(place)
#define make_place PREFIXED(make_place)
#define place_bin PREFIXED(place_bin)
#define even_or_odd_index PREFIXED(even_or_odd_index)
#define apply_rule PREFIXED(apply_rule)
#define WRAPPED_UP PREFIXED(WRAPPED_UP)
#define WRAPPED_DOWN PREFIXED(WRAPPED_DOWN)
#define BEFORE_ARRAY PREFIXED(BEFORE_ARRAY)
#define PAST_ARRAY PREFIXED(PAST_ARRAY)
#define FATE_COUNT PREFIXED(FATE_COUNT)
#define is_outside PREFIXED(is_outside)
#define map_index PREFIXED(map_index)
#define counts PREFIXED(counts)
#define is_plain PREFIXED(is_plain)
#define place_part PREFIXED(place_part)
#define locate PREFIXED(locate)
#define position_of PREFIXED(position_of)

/* ops/values.cl */
#define table_value PREFIXED(table_value)
#define four_step_twiddle PREFIXED(four_step_twiddle)
#define factor_at PREFIXED(factor_at)
#define conjugating_sign PREFIXED(conjugating_sign)
#define directing_sign PREFIXED(directing_sign)
#define scale_of PREFIXED(scale_of)
#define after_load PREFIXED(after_load)
#define before_store PREFIXED(before_store)
#define load_value PREFIXED(load_value)
#define store_value PREFIXED(store_value)
#define load_packed PREFIXED(load_packed)
#define store_packed PREFIXED(store_packed)
#define with_row_twiddle PREFIXED(with_row_twiddle)
#define headroom_of PREFIXED(headroom_of)

/* ops/odd_real.cl */
#define sum_of_parts PREFIXED(sum_of_parts)
#define difference_of_parts PREFIXED(difference_of_parts)
#define repeats_its_mirror PREFIXED(repeats_its_mirror)
#define slot_in_entry PREFIXED(slot_in_entry)
#define odd_result PREFIXED(odd_result)

/* ops/streams.cl */
#define load_real PREFIXED(load_real)
#define load_pair PREFIXED(load_pair)
#define store_real PREFIXED(store_real)
#define store_pair PREFIXED(store_pair)

/* radix/wide.cl */
#define add_term PREFIXED(add_term)
#define summed_bin PREFIXED(summed_bin)
#define dft_wide PREFIXED(dft_wide)
#define sums_at PREFIXED(sums_at)
#define put_sums PREFIXED(put_sums)
#define run_of_sums PREFIXED(run_of_sums)
#define bin_sums PREFIXED(bin_sums)
