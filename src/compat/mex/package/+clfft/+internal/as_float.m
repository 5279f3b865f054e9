function X = as_float(name, X)
% X as a full array: single if it was, and otherwise double.
if ~(isnumeric(X) || islogical(X))
    error('clfft:badType', '%s: the input must be numeric or logical, not %s.', name, class(X));
end
if ~isfloat(X), X = double(X); end
X = full(X);
end
