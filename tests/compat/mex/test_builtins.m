function test_builtins()
% Classes, shapes and arguments against Octave's own functions.
rand('state', 1);
kinds = {'double', 'single', 'complex double', 'complex single', 'int16', 'uint8', 'logical'};
count = 0;
for kind = kinds
    count = count + compare_transforms(kind{1}, transform_table()) + compare_convolutions(kind{1});
end
count = count + compare_transforms('sparse', {'fft', [9 12], {}; 'fft2', [9 12], {16, 10}});
count = count + compare_transforms('single', {'fft2', [250 300], {256, 270}}); % large enough for a tuned plan
fprintf('%d combinations agree\n', count);
assert(count >= 200);
end

function table = transform_table()
% Each row runs forward and inverse.
table = {
    'fft', [1 1], {};            'fft', [1 1], {4};            'fft', [1 16], {}
    'fft', [15 1], {};           'fft', [1 37], {};            'fft', [12 5], {}
    'fft', [12 5], {7};          'fft', [12 5], {20};          'fft', [12 5], {[], 2}
    'fft', [12 5], {8, 2};       'fft', [12 5], {3, 2};        'fft', [1 1 9], {}
    'fft', [4 6 5], {[], 2};     'fft', [4 6 5], {9, 3};       'fft', [3 4 5 2], {6, 3}
    'fft', [2 2 2 2 9 2 2 2 2 2], {[], 5};                     'fft', [1 3], {0}
    'fft', [0 0], {};            'fft', [0 3], {};             'fft', [0 3], {4}
    'fft2', [1 1], {};           'fft2', [8 8], {};            'fft2', [9 14], {}
    'fft2', [1 12], {};          'fft2', [12 1], {};           'fft2', [9 14], {16, 16}
    'fft2', [9 14], {5, 6};      'fft2', [9 14], {12, 7};      'fft2', [9 14], {1, 7}
    'fft2', [9 14], {6, 1};      'fft2', [9 14], {4};          'fft2', [6 5 3], {}
    'fft2', [6 5 2 3], {8, 3};   'fft2', [41 6], {};           'fft2', [0 0], {}
    'fftn', [7 10], {};          'fftn', [4 6 5], {};          'fftn', [4 1 5 3], {}
    'fftn', [4 6 5], {[6 3 8]};  'fftn', [1 9], {[3 12]};      'fftn', [3 2 3 2 3], {}
};
end

function count = compare_transforms(kind, table)
count = 0;
for row = 1:size(table, 1)
    [name, shape, options] = table{row, :};
    for each = {name, ['i' name]}
        X = sample(kind, shape);
        label = sprintf('%s of %s %s, row %d', each{1}, kind, mat2str(shape), row);
        expected = feval(each{1}, X, options{:});
        if ~isfloat(expected), expected = double(expected); end % Octave hands back one point as it came
        assert_same(feval(['clfft.' each{1}], X, options{:}), expected, label);
        count = count + 1;
    end
end
end

function count = compare_convolutions(kind)
% The library allows a convolution three times the error of a transform, which is 1.5 times ours here.
table = {[12 9], [3 3]; [12 9], [4 2]; [12 9], [5 6]; [1 20], [1 6]; [20 1], [3 1]; [4 5], [7 8]; [6 9], [1 1]};
count = 0;
for shape = {'full', 'same', 'valid'}
    calls = {{sample(kind, [4 1]), sample(kind, [1 3]), sample('double', [10 11])}};
    for row = 1:size(table, 1)
        calls{end + 1} = {sample(kind, table{row, 1}), sample(kind, table{row, 2})};
    end
    calls{end + 1} = {sample(kind, [9 8]), sample('complex double', [2 3])};
    calls{end + 1} = {sample(kind, [9 8]), sample('single', [3 2])};
    for k = 1:numel(calls)
        label = sprintf('conv2 %s of %s, call %d', shape{1}, kind, k);
        assert_same(clfft.conv2(calls{k}{:}, shape{1}), conv2(calls{k}{:}, shape{1}), label, 1.5);
    end
    count = count + numel(calls);
end
end
