package dev.gmpgo.vm.bytecode;

/** How an array stores its elements, and how they widen when read. A bool is a {@code U8}. */
public enum Element {
  I8,
  U8,
  I16,
  U16,
  I32,
  U32,
  I64,
  F32,
  F64,
  REF;

  private static final Element[] ALL = values();

  /** The element that an instruction's immediate names. */
  public static Element of(int ordinal) {
    return ALL[ordinal];
  }

  public Kind kind() {
    return this == REF ? Kind.REF : this == F32 || this == F64 ? Kind.FLOAT : Kind.WORD;
  }

  /** Whether it is an integer whose every value is a Java int. */
  public boolean fitsInt() {
    return kind() == Kind.WORD && this != I64 && this != U32;
  }
}
