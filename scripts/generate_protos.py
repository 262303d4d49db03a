"""Compiles protos/ into libs/spades_proto/v2, with type stubs."""

import shutil
import sys
from pathlib import Path

from grpc_tools import protoc  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parent.parent
PROTOS, LIBS = ROOT / "protos", ROOT / "libs"


def compile_protos(files: list[Path], *outputs: str) -> None:
    programs = Path(sys.executable).parent
    plugins = [f"--plugin={programs / f'protoc-gen-{name}'}" for name in ("mypy", "mypy_grpc")]
    if protoc.main(["protoc", f"-I{PROTOS}", *plugins, *outputs, *map(str, files)]):
        sys.exit("protoc failed.")


def main() -> None:
    package = LIBS / "spades_proto" / "v2"
    shutil.rmtree(package, ignore_errors=True)
    files = sorted(PROTOS.rglob("*.proto"))
    services = [file for file in files if "\nservice " in file.read_text()]
    compile_protos(files, f"--python_out={LIBS}", f"--mypy_out=quiet:{LIBS}")
    compile_protos(services, f"--grpc_python_out={LIBS}", f"--mypy_grpc_out=quiet:{LIBS}")
    (package / "__init__.py").touch()


if __name__ == "__main__":
    main()
