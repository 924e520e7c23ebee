package dev.gmpgo.compiler.types;

/** The built-in functions, then those of package unsafe. */
public enum Builtin {
  APPEND("append"),
  CAP("cap"),
  CLEAR("clear"),
  CLOSE("close"),
  COMPLEX("complex"),
  COPY("copy"),
  DELETE("delete"),
  IMAG("imag"),
  LEN("len"),
  MAKE("make"),
  MAX("max"),
  MIN("min"),
  NEW("new"),
  PANIC("panic"),
  PRINT("print"),
  PRINTLN("println"),
  REAL("real"),
  RECOVER("recover"),
  ALIGNOF("Alignof"),
  OFFSETOF("Offsetof"),
  SIZEOF("Sizeof"),
  ADD("Add"),
  SLICE("Slice"),
  SLICE_DATA("SliceData"),
  STRING("String"),
  STRING_DATA("StringData");

  private final String goName;

  Builtin(String goName) {
    this.goName = goName;
  }

  public String goName() {
    return goName;
  }

  /** Whether it asks about its argument's type, and does not evaluate it. */
  public boolean isMeasure() {
    return this == ALIGNOF || this == OFFSETOF || this == SIZEOF;
  }

  public boolean isUnsafe() {
    return Symbol.isExported(goName);
  }
}
