"""OpenNMT-py's LSTM with copying, set up to do its best in a short run on a CPU.

As in SPoC and Semantic Scaffolds, a literal is cut into pieces, so that its words can be copied.
"""

import re
from dataclasses import dataclass

from opennmt import python, read_lines, write_lines

# A rare word is unknown on both sides, which is how the model learns to copy one.
DATA = (
    "-dynamic_dict -src_words_min_frequency 3 -tgt_words_min_frequency 8 "
    "-src_seq_length 127 -tgt_seq_length 127"
)
MODEL = (
    "-encoder_type brnn -layers 1 -rnn_size 256 -word_vec_size 128 -copy_attn -reuse_copy_attn "
    "-optim adam -learning_rate 0.003 -batch_size 64 -dropout 0.2 -seed 1 "
    "-train_steps 0 -save_checkpoint_steps 0 -start_decay_steps 1000000000"
)
LITERAL = re.compile(r"""(["']).*\1""")
PIECE = re.compile(r"-U[0-9A-F]{4,}-|\\.|\w+|.")
QUOTED = re.compile(r"""(["'])(?: \S+)*? \1(?!\S)""")


@dataclass
class Checkpoint:
    step: int
    cpu_seconds: float


def cut_literals(line: str) -> str:
    cut = (PIECE.findall(token) if LITERAL.fullmatch(token) else [token] for token in line.split())
    return " ".join(piece for pieces in cut for piece in pieces)


def join_literals(line: str) -> str:
    """Also undoes the escapes of `nlpt augment`."""
    joined = QUOTED.sub(lambda found: found[0].replace(" ", ""), line).replace("␣", " ")
    return re.sub(r"-U([0-9A-F]{4,})-", lambda found: chr(int(found[1], 16)), joined)


def cut_file(file: str) -> str:
    write_lines(f"{file}.cut", [cut_literals(line) for line in read_lines(file)])
    return f"{file}.cut"


def train(name: str, seconds: float) -> list[Checkpoint]:
    """On NAME.src and NAME.tgt. The time to preprocess them is not counted."""
    files = f"-train_src {cut_file(f'{name}.src')} -train_tgt {cut_file(f'{name}.tgt')}"
    python("onmt.bin.preprocess", f"{files} -save_data copying -overwrite {DATA}")
    options = f"-data copying -save_model copying -log_file copying.log {MODEL}"
    log = python("opennmt_clocked", f"{seconds} {options}").output
    found = re.findall(r"^clocked (\d+) (\S+)$", log, re.MULTILINE)
    return [Checkpoint(int(step), float(at)) for step, at in found]


def translate(checkpoint: Checkpoint, name: str) -> str:
    """The file of C++ for NAME.src."""
    output = f"{name}.{checkpoint.step}.out"
    files = f"-model copying_step_{checkpoint.step}.pt -src {cut_file(f'{name}.src')}"
    python("onmt.bin.translate", f"{files} -output {output} -beam_size 5 -replace_unk")
    write_lines(output, [join_literals(line) for line in read_lines(output)])
    return output
