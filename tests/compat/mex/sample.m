function X = sample(kind, shape)
% Random values of a class, or of 'complex double', 'complex single' or 'sparse'.
X = rand(shape) - 0.5;
switch kind
    case {'complex double', 'complex single'}, X = cast(complex(X, rand(shape) - 0.5), kind(9:end));
    case {'double', 'single'}, X = cast(X, kind);
    case 'logical', X = X > 0;
    case 'sparse', X = sparse(X .* (X > 0));
    otherwise, X = cast(200 * X, kind);
end
end
