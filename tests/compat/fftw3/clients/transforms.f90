! Calls FFTW through its Fortran 77 and Fortran 2003 interfaces, and prints each result under a name.
module support
    implicit none
    include 'fftw3.f'
    character(len=65536) :: wisdom
    integer :: wisdom_length = 0
contains
    subroutine show(name, values)
        character(*), intent(in) :: name
        real(8), intent(in) :: values(:)
        integer :: i
        print '(a, 1x, es26.17e3)', (name, values(i), i = 1, size(values))
    end subroutine

    ! These two keep their place in the wisdom in the argument that FFTW passes through.
    subroutine put(letter, place)
        character :: letter
        integer :: place
        place = place + 1
        wisdom(place:place) = letter
    end subroutine

    subroutine get(code, place)
        integer :: code, place
        place = place + 1
        code = -1
        if (place <= wisdom_length) code = ichar(wisdom(place:place))
    end subroutine
end module

program transforms
    use support
    implicit none
    integer, parameter :: n = 120
    real(8) :: x(n), y(n), z(n), imaginary(n)
    complex(8) :: a(n), b(n)
    complex(4) :: small(n)
    integer(8) :: plan
    integer :: i, succeeded, place

    x = [(sin(0.1d0 * i * i), i = 1, n)]
    imaginary = x(n:1:-1)
    a = cmplx(x, imaginary, 8)
    call dfftw_init_threads(succeeded)
    if (succeeded == 0) error stop 'no threads'
    call dfftw_plan_with_nthreads(2)

    call dfftw_plan_dft_3d(plan, 6, 5, 4, a, b, FFTW_BACKWARD, FFTW_ESTIMATE)
    call finish('dft_3d')
    call dfftw_plan_dft_r2c_2d(plan, 12, 10, x, b, FFTW_ESTIMATE)
    call finish('r2c_2d')
    call dfftw_plan_dft_c2r(plan, 2, [12, 10], b, y, FFTW_ESTIMATE)
    call dfftw_execute_dft_c2r(plan, b, y)
    call dfftw_destroy_plan(plan)
    call show('c2r', y)
    call dfftw_plan_many_dft(plan, 2, [5, 3], 2, a, [7, 4], 2, 1, b, [6, 3], 1, 30, FFTW_FORWARD, FFTW_ESTIMATE)
    call finish('many_dft')
    call dfftw_plan_guru_dft_r2c(plan, 2, [6, 5], [1, 6], [3, 1], 1, [2], [30], [18], x, b, FFTW_ESTIMATE)
    call finish('guru_r2c')
    call dfftw_plan_r2r_2d(plan, 12, 10, x, b, FFTW_REDFT10, FFTW_RODFT11, FFTW_ESTIMATE)
    call finish('r2r_2d')
    call dfftw_plan_guru_r2r(plan, 2, [12, 10], [1, 12], [1, 12], 0, [0], [0], [0], x, b, [FFTW_DHT, FFTW_REDFT00], &
                             FFTW_ESTIMATE)
    call finish('guru_r2r')

    call dfftw_plan_guru_split_dft(plan, 1, [n], [1], [1], 0, [0], [0], [0], x, imaginary, y, z, FFTW_ESTIMATE)
    call dfftw_execute_split_dft(plan, x, imaginary, y, z)
    call dfftw_destroy_plan(plan)
    call show('split', [y, z])

    small = cmplx(a, kind=4)
    call sfftw_plan_dft_1d(plan, n, small, small, FFTW_FORWARD, FFTW_ESTIMATE)
    call sfftw_execute_dft(plan, small, small)
    call sfftw_destroy_plan(plan)
    call show('single', dble([small%re, small%im]))

    call dfftw_export_wisdom(put, wisdom_length)
    call dfftw_forget_wisdom()
    place = 0
    call dfftw_import_wisdom(succeeded, get, place)
    if (succeeded /= 1) error stop 'the wisdom was refused'
    call dfftw_plan_dft_3d(plan, 6, 5, 4, a, b, FFTW_BACKWARD, FFTW_ESTIMATE + FFTW_WISDOM_ONLY)
    call finish('from_wisdom')

    call through_iso_c_binding(a, b)
    call show('fortran_2003', [b%re, b%im])
contains
    ! Runs the plan, whose output is b, and destroys it.
    subroutine finish(name)
        character(*), intent(in) :: name
        if (plan == 0) error stop name
        b = 0
        call dfftw_execute(plan)
        call dfftw_destroy_plan(plan)
        call show(name, [b%re, b%im])
    end subroutine

    subroutine through_iso_c_binding(from, to)
        use, intrinsic :: iso_c_binding
        include 'fftw3.f03'
        complex(c_double_complex) :: from(n), to(n)
        type(c_ptr) :: handle
        handle = fftw_plan_dft_2d(10, 12, from, to, FFTW_FORWARD, FFTW_ESTIMATE)
        call fftw_execute_dft(handle, from, to)
        call fftw_destroy_plan(handle)
    end subroutine
end program
