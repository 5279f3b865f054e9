"""A 3D transform over several MPI ranks, each on its own OpenCL device.

mpi4py-fft cuts the array into pencils and exchanges them. It believes that it calls FFTW:

    mpirun -n 4 -x LD_PRELOAD=libclfft-ct-fftw3.so python3 distributed_fft.py 256 256 256
"""

import argparse
import ctypes
import os
import sys

import numpy as np
from mpi4py import MPI
from mpi4py_fft import PFFT, newDistArray
from numpy.typing import NDArray

CLFFT_CT_GPU = 0
TOLERANCE = 1e-14


class DeviceInfo(ctypes.Structure):
    """clfft_ct_device_info, from clfft_ct.h."""

    _fields_ = (
        ("name", ctypes.c_char * 256),
        ("platform", ctypes.c_char * 256),
        ("driver", ctypes.c_char * 256),
        ("type", ctypes.c_int),
        ("compute_units", ctypes.c_int),
        ("has_f64", ctypes.c_bool),
        ("memory_bytes", ctypes.c_uint64),
        ("largest_buffer_bytes", ctypes.c_uint64),
        ("reserved", ctypes.c_uint64 * 8),
    )


def usable_devices() -> list[tuple[int, str]]:
    """The index and name of each GPU on this machine or, if it has none, of each device."""
    process = ctypes.CDLL(None)
    if not hasattr(process, "clfft_ct_device_count"):
        sys.exit("libclfft-ct-fftw3.so is not loaded: give mpirun -x LD_PRELOAD=/path/to/libclfft-ct-fftw3.so")
    infos = [DeviceInfo() for _ in range(process.clfft_ct_device_count())]
    working = [i for i, info in enumerate(infos) if process.clfft_ct_device_describe(i, ctypes.byref(info)) == 0]
    gpus = [i for i in working if infos[i].type == CLFFT_CT_GPU]
    return [(i, infos[i].name.decode()) for i in gpus or working]


def take_device(world: MPI.Intracomm, devices: list[tuple[int, str]]) -> str:
    """Deals the devices out among this machine's ranks. It must come before the first plan."""
    if not devices:
        return "no device"
    index, name = devices[world.Split_type(MPI.COMM_TYPE_SHARED).rank % len(devices)]
    os.environ["CLFFT_CT_DEVICE"] = str(index)
    return f"device {index}, {name}"


def outer_product(lines: list[NDArray[np.complex128]], part: tuple[slice, ...]) -> NDArray[np.complex128]:
    """This rank's part of the array whose element (i, j, k) is x[i] y[j] z[k]."""
    x, y, z = (line[window] for line, window in zip(lines, part, strict=True))
    return np.asarray(x[:, None, None] * y[:, None] * z)


def relative_error(world: MPI.Intracomm, found: NDArray[np.complex128], expected: NDArray[np.complex128]) -> float:
    error, size = (world.allreduce(float(np.linalg.norm(a)) ** 2) for a in (np.asarray(found) - expected, expected))
    return float(np.sqrt(error / size))


def transform_errors(world: MPI.Intracomm, shape: list[int]) -> tuple[float, float]:
    """Forward and back. The spectrum of an outer product is the outer product of the lines' spectra."""
    random = np.random.default_rng(1)
    lines = [np.asarray(random.normal(size=n) + 1j * random.normal(size=n), dtype=np.complex128) for n in shape]
    fft = PFFT(world, shape, dtype=np.complex128)
    signal = newDistArray(fft, forward_output=False)
    signal[...] = outer_product(lines, fft.local_slice(forward_output=False))

    spectrum = fft.forward(signal).copy()
    spectra = [np.fft.fft(line, norm="forward") for line in lines]
    forward_error = relative_error(world, spectrum, outer_product(spectra, fft.local_slice(forward_output=True)))
    return forward_error, relative_error(world, fft.backward(spectrum), np.asarray(signal))


def main() -> int:
    parser = argparse.ArgumentParser(description="A distributed 3D transform, checked against NumPy.")
    parser.add_argument("shape", type=int, nargs=3, metavar="LENGTH")
    shape = parser.parse_args().shape

    world = MPI.COMM_WORLD
    devices = usable_devices()
    places = world.gather(take_device(world, devices))
    errors = transform_errors(world, shape)
    if places:
        print(f"{len(devices)} device{'' if len(devices) == 1 else 's'}")
        for rank, place in enumerate(places):
            print(f"rank {rank}: {place}")
        print(f"relative error: {errors[0]:.1e} forward, {errors[1]:.1e} there and back")
    return 0 if all(error < TOLERANCE for error in errors) else 1


if __name__ == "__main__":
    sys.exit(main())
