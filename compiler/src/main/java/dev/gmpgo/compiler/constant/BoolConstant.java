package dev.gmpgo.compiler.constant;

/** A boolean constant. */
public enum BoolConstant implements Constant {
  FALSE,
  TRUE;

  public static BoolConstant of(boolean value) {
    return value ? TRUE : FALSE;
  }

  public boolean value() {
    return this == TRUE;
  }

  @Override
  public String toString() {
    return String.valueOf(value());
  }
}
