function assert_same(actual, expected, label, allowance)
% Size, class and realness must be equal. The relative L2 error may be the library's bound for awkward
% lengths, 1.2 eps sqrt(1 + log2 N), once for each of the two results, times ALLOWANCE.
if nargin < 4, allowance = 1; end
assert(isequal(size(actual), size(expected)), '%s: size %s, not %s', label, mat2str(size(actual)), mat2str(size(expected)));
assert(strcmp(class(actual), class(expected)), '%s: class %s, not %s', label, class(actual), class(expected));
assert(isreal(actual) == isreal(expected), '%s: isreal is %d', label, isreal(actual));
bound = allowance * 2.4 * eps(class(expected)) * sqrt(1 + log2(max(numel(expected), 1)));
distance = norm(double(actual(:)) - double(expected(:)));
assert(distance <= bound * norm(double(expected(:))), '%s: error %g', label, distance / norm(expected(:)));
end
