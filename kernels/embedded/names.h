/* The names that this folder declares: see common/names.h. */
#pragma once
#include "core/names.h"

/* embedded/calls.cl */
#define table_bits PREFIXED(table_bits)
#define own_tables PREFIXED(own_tables)
#define transform_registers PREFIXED(transform_registers)
#define transform_local PREFIXED(transform_local)

/* embedded/complex.cl */
#define transform_forward PREFIXED(transform_forward)
#define transform_inverse PREFIXED(transform_inverse)

/* embedded/odd_real.cl */
#define sample_at PREFIXED(sample_at)
#define bin_at PREFIXED(bin_at)
#define transform_elements PREFIXED(transform_elements)

/* embedded/order.cl */
#define users_deal PREFIXED(users_deal)
#define is_users_order PREFIXED(is_users_order)
#define users_place PREFIXED(users_place)
#define deal_to_butterflies PREFIXED(deal_to_butterflies)
#define deal_to_user PREFIXED(deal_to_user)
#define conjugate_all PREFIXED(conjugate_all)
#define users_cell PREFIXED(users_cell)
#define share_elements PREFIXED(share_elements)
