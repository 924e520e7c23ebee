package dev.gmpgo.vm.bytecode;

/**
 * One row of the table in {@link Op}.
 *
 * @param stackChange the slots that it leaves less those that it takes, unless the picture is "*"
 */
public record Instruction(
    String name,
    Immediates immediates,
    String picture,
    Flow flow,
    Effects effects,
    int stackChange) {
  /**
   * A row whose effects are the sum of those given.
   *
   * @throws IllegalArgumentException if it may take a reference, and none is given
   */
  static Instruction declare(
      String name, Immediates immediates, String picture, Flow flow, Effects... effects) {
    int taken = picture.indexOf('>');
    if (effects.length == 0 && (taken < 0 || picture.lastIndexOf(Kind.REF.letter, taken) >= 0)) {
      throw new IllegalArgumentException(
          name + " must say what it does to the memory that it takes");
    }
    Effects all = effects.length == 0 ? Effects.UNTOUCHED : effects[0];
    for (int i = 1; i < effects.length; i++) {
      all = all.and(effects[i]);
    }
    return new Instruction(name, immediates, picture, flow, all, picture.length() - 1 - 2 * taken);
  }

  /** The ints that follow an opcode. */
  public enum Immediates {
    NONE(0, false),
    INT(1, false),
    LOCAL(1, false),
    TARGET(1, false),
    /** The ordinal of an {@link Element}. */
    ELEMENT(1, false),
    WORD(1, true),
    REAL(1, true),
    TEXT(1, true),
    TYPE(1, true),
    TYPES(2, true),
    SHAPE(1, true),
    /** A shape, then a field's number. */
    FIELD(2, true),
    GLOBAL(1, true),
    CALLEE(1, true),
    INDIRECT(1, true),
    SELECTOR(1, true);

    public final int count;

    /** Whether the first immediate is the index of the {@link Constant} of the same name. */
    final boolean pooled;

    Immediates(int count, boolean pooled) {
      this.count = count;
      this.pooled = pooled;
    }
  }

  /** Where control can go from an instruction. */
  public enum Flow {
    NEXT,
    MAY_PANIC,
    /** May need the goroutine's frames on the heap, and may panic. */
    MAY_STOP,
    CALLS,
    BRANCHES,
    JUMPS,
    ENDS
  }

  /** The number of ints that the instruction takes up. */
  public int length() {
    return 1 + immediates.count;
  }

  /** The kinds that it takes, unless the picture is "*". */
  public String takes() {
    return picture.substring(0, picture.indexOf('>'));
  }

  public String leaves() {
    return picture.substring(picture.indexOf('>') + 1);
  }

  public boolean fallsThrough() {
    return flow != Flow.JUMPS && flow != Flow.ENDS;
  }
}
