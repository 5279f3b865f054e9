function Y = transform(name, direction, family, given)
% The six transforms. FAMILY says how the GIVEN arguments choose dimensions and their lengths.

% Each call of a function costs the interpreter as much as a small transform, so the commonest case makes only one.
if numel(given) == 1 && ismatrix(given{1}) && isfloat(given{1}) && ~issparse(given{1}) && ~strcmp(family, 'lines')
    Y = clfft.internal.gateway('transform', given{1}, size(given{1}), [true true], direction);
    return
end
if strcmp(direction, 'inverse')
    [symmetry, given] = clfft.internal.last_word(name, given, {'nonsymmetric', 'symmetric'});
    if strcmp(symmetry, 'symmetric'), direction = symmetry; end
end
clfft.internal.check_count(name, given, 1, 3 - strcmp(family, 'whole'));
X = clfft.internal.as_float(name, given{1});
given(end + 1:3) = {[]};
switch family
    case 'lines'
        [lengths, dims] = along_lines(name, size(X), given{2}, given{3});
    case 'pages'
        lengths = resized(name, resized(name, size(X), 1, given{2}), 2, given{3});
        dims = [1 2];
    case 'whole'
        lengths = whole_size(name, size(X), given{2});
        dims = 1:numel(lengths);
end
transformed = false(size(lengths));
transformed(dims) = true;
Y = clfft.internal.gateway('transform', X, lengths, transformed, direction);
end

function [lengths, dim] = along_lines(name, lengths, n, dim)
if is_default(dim)
    dim = max([1, find(lengths ~= 1, 1)]);
elseif ~(isscalar(dim) && are_whole(dim, 1, 1024))
    error('clfft:badDimension', '%s: dim must be a whole number from 1 to 1024.', name);
end
lengths(end + 1:dim) = 1;
lengths = resized(name, lengths, dim, n);
end

function lengths = resized(name, lengths, dim, n)
if is_default(n), return; end
if ~(isscalar(n) && are_whole(n, 0, 2^48))
    error('clfft:badSize', '%s: a length must be one whole number from 0 to 2^48.', name);
end
lengths(dim) = double(n);
end

function lengths = whole_size(name, lengths, sz)
if is_default(sz), return; end
if ~(isvector(sz) && numel(sz) >= numel(lengths) && are_whole(sz, 0, 2^48))
    error('clfft:badSize', '%s: the size must have a whole number from 0 to 2^48 for each of the %d dimensions.', ...
          name, numel(lengths));
end
lengths = full(double(sz(:).'));
end

function yes = is_default(value)
yes = isnumeric(value) && isempty(value);
end

function yes = are_whole(values, least, most)
yes = (isnumeric(values) || islogical(values)) && isreal(values) && ...
      all(values == fix(values) & values >= least & values <= most);
end
