package dev.gmpgo.compiler.types;

/**
 * A predeclared type, the type of an untyped constant, or {@code unsafe.Pointer}. {@link #BYTE} and
 * {@link #RUNE} are objects of their own so that messages can name them: ask for the kind.
 */
public final class BasicType extends Type {
  /** What a basic type is, apart from its spelling. */
  public enum Kind {
    INVALID,
    BOOL,
    INT,
    INT8,
    INT16,
    INT32,
    INT64,
    UINT,
    UINT8,
    UINT16,
    UINT32,
    UINT64,
    UINTPTR,
    FLOAT32,
    FLOAT64,
    COMPLEX64,
    COMPLEX128,
    STRING,
    UNSAFE_POINTER,
    UNTYPED_BOOL,
    UNTYPED_INT,
    UNTYPED_RUNE,
    UNTYPED_FLOAT,
    UNTYPED_COMPLEX,
    UNTYPED_STRING,
    UNTYPED_NIL
  }

  /** Traits that operators ask for; combine them with {@code |} to mean "any of". */
  public static final int IS_BOOLEAN = 1;

  public static final int IS_INTEGER = 2;
  public static final int IS_UNSIGNED = 4;
  public static final int IS_FLOAT = 8;
  public static final int IS_COMPLEX = 16;
  public static final int IS_STRING = 32;
  static final int IS_UNTYPED = 64;
  public static final int IS_NUMERIC = IS_INTEGER | IS_FLOAT | IS_COMPLEX;
  public static final int IS_ORDERED = IS_INTEGER | IS_FLOAT | IS_STRING;
  public static final int IS_CONSTANT = IS_BOOLEAN | IS_NUMERIC | IS_STRING;

  private static final int NATURAL = IS_INTEGER | IS_UNSIGNED;

  /** The type of something whose error has been reported. It causes no further errors. */
  public static final BasicType INVALID = new BasicType(Kind.INVALID, "invalid type", 0, 1);

  public static final BasicType BOOL = new BasicType(Kind.BOOL, "bool", IS_BOOLEAN, 1);
  public static final BasicType INT = new BasicType(Kind.INT, "int", IS_INTEGER, 8);
  public static final BasicType INT8 = new BasicType(Kind.INT8, "int8", IS_INTEGER, 1);
  public static final BasicType INT16 = new BasicType(Kind.INT16, "int16", IS_INTEGER, 2);
  public static final BasicType INT32 = new BasicType(Kind.INT32, "int32", IS_INTEGER, 4);
  public static final BasicType INT64 = new BasicType(Kind.INT64, "int64", IS_INTEGER, 8);
  public static final BasicType UINT = new BasicType(Kind.UINT, "uint", NATURAL, 8);
  public static final BasicType UINT8 = new BasicType(Kind.UINT8, "uint8", NATURAL, 1);
  public static final BasicType UINT16 = new BasicType(Kind.UINT16, "uint16", NATURAL, 2);
  public static final BasicType UINT32 = new BasicType(Kind.UINT32, "uint32", NATURAL, 4);
  public static final BasicType UINT64 = new BasicType(Kind.UINT64, "uint64", NATURAL, 8);
  public static final BasicType UINTPTR = new BasicType(Kind.UINTPTR, "uintptr", NATURAL, 8);
  public static final BasicType BYTE = new BasicType(Kind.UINT8, "byte", NATURAL, 1);
  public static final BasicType RUNE = new BasicType(Kind.INT32, "rune", IS_INTEGER, 4);
  public static final BasicType FLOAT32 = new BasicType(Kind.FLOAT32, "float32", IS_FLOAT, 4);
  public static final BasicType FLOAT64 = new BasicType(Kind.FLOAT64, "float64", IS_FLOAT, 8);
  public static final BasicType COMPLEX64 =
      new BasicType(Kind.COMPLEX64, "complex64", IS_COMPLEX, 8);
  public static final BasicType COMPLEX128 =
      new BasicType(Kind.COMPLEX128, "complex128", IS_COMPLEX, 16);
  public static final BasicType STRING = new BasicType(Kind.STRING, "string", IS_STRING, 16);
  public static final BasicType UNSAFE_POINTER =
      new BasicType(Kind.UNSAFE_POINTER, "unsafe.Pointer", 0, 8);
  public static final BasicType UNTYPED_BOOL = untyped(Kind.UNTYPED_BOOL, "bool", IS_BOOLEAN);
  public static final BasicType UNTYPED_INT = untyped(Kind.UNTYPED_INT, "int", IS_INTEGER);
  public static final BasicType UNTYPED_RUNE = untyped(Kind.UNTYPED_RUNE, "rune", IS_INTEGER);
  public static final BasicType UNTYPED_FLOAT = untyped(Kind.UNTYPED_FLOAT, "float", IS_FLOAT);
  public static final BasicType UNTYPED_COMPLEX =
      untyped(Kind.UNTYPED_COMPLEX, "complex", IS_COMPLEX);
  public static final BasicType UNTYPED_STRING = untyped(Kind.UNTYPED_STRING, "string", IS_STRING);
  public static final BasicType UNTYPED_NIL = untyped(Kind.UNTYPED_NIL, "nil", 0);

  private final Kind kind;
  private final String name;
  private final int traits;
  private final int size;

  private BasicType(Kind kind, String name, int traits, int size) {
    this.kind = kind;
    this.name = name;
    this.traits = traits;
    this.size = size;
  }

  private static BasicType untyped(Kind kind, String name, int traits) {
    return new BasicType(kind, "untyped ".concat(name), traits | IS_UNTYPED, 0);
  }

  public Kind kind() {
    return kind;
  }

  public String name() {
    return name;
  }

  /** Whether the type has any of the traits. */
  public boolean is(int anyOf) {
    return (traits & anyOf) != 0;
  }

  /** Bytes on amd64; zero if untyped. */
  public int size() {
    return size;
  }
}
