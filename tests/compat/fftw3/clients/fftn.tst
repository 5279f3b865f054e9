## fftn and ifftn against the definition: a DFT matrix along each axis in turn.
%!function y = by_matrices (x)
%!  y = double (x);
%!  for axis = 1:ndims (x)
%!    n = rows (y);
%!    matrix = exp (-2i * pi * mod ((0:n-1)' * (0:n-1), n) / n);
%!    y = permute (reshape (matrix * y(:, :), size (y)), [2:ndims(x), 1]);
%!  end
%!endfunction

%!test
%! rand ("seed", 1);
%! for type = {"double", "single"}
%!   for shape = {[6, 5, 4], [3, 4, 7, 2], [16, 37, 9]}
%!     for imaginary = [0, 1i]
%!       x = cast (rand (shape{1}) - 0.5 + imaginary * (rand (shape{1}) - 0.5), type{1});
%!       expected = by_matrices (x);
%!       bound = 8 * eps (type{1});
%!       assert (norm (fftn (x)(:) - expected(:)) < bound * norm (expected(:)));
%!       assert (norm (ifftn (cast (expected, type{1}))(:) - x(:)) < bound * norm (x(:)));
%!     end
%!   end
%! end
