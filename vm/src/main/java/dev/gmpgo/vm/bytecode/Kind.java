package dev.gmpgo.vm.bytecode;

/** What a slot or a field holds. Lists of kinds are written as strings of their letters. */
public enum Kind {
  WORD('w'),
  FLOAT('f'),
  REF('r');

  public final char letter;

  Kind(char letter) {
    this.letter = letter;
  }

  public static Kind of(char letter) {
    return switch (letter) {
      case 'w' -> WORD;
      case 'f' -> FLOAT;
      case 'r' -> REF;
      default -> throw new IllegalArgumentException("no such kind: " + letter);
    };
  }
}
