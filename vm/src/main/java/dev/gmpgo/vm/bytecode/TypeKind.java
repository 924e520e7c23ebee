package dev.gmpgo.vm.bytecode;

/** The kinds of Go type. Ordinals are the values of {@code reflect.Kind}. */
public enum TypeKind {
  INVALID("invalid", Element.REF, 0),
  BOOL("bool", Element.U8, 1),
  INT("int", Element.I64, 8),
  INT8("int8", Element.I8, 1),
  INT16("int16", Element.I16, 2),
  INT32("int32", Element.I32, 4),
  INT64("int64", Element.I64, 8),
  UINT("uint", Element.I64, 8),
  UINT8("uint8", Element.U8, 1),
  UINT16("uint16", Element.U16, 2),
  UINT32("uint32", Element.U32, 4),
  UINT64("uint64", Element.I64, 8),
  UINTPTR("uintptr", Element.I64, 8),
  FLOAT32("float32", Element.F32, 4),
  FLOAT64("float64", Element.F64, 8),
  COMPLEX64("complex64", Element.REF, 8),
  COMPLEX128("complex128", Element.REF, 16),
  ARRAY("array", Element.REF, 0),
  CHAN("chan", Element.REF, 8),
  FUNC("func", Element.REF, 8),
  INTERFACE("interface", Element.REF, 16),
  MAP("map", Element.REF, 8),
  POINTER("ptr", Element.REF, 8),
  SLICE("slice", Element.REF, 24),
  STRING("string", Element.REF, 16),
  STRUCT("struct", Element.REF, 0),
  UNSAFE_POINTER("unsafe.Pointer", Element.REF, 8);

  private static final TypeKind[] ALL = values();

  public final String goName;
  public final Element element;

  /** The size on amd64; zero for aggregates, whose size depends on their parts. */
  public final int sizeBytes;

  TypeKind(String goName, Element element, int sizeBytes) {
    this.goName = goName;
    this.element = element;
    this.sizeBytes = sizeBytes;
  }

  public static TypeKind of(int ordinal) {
    return ALL[ordinal];
  }

  public boolean isAggregate() {
    return this == ARRAY || this == STRUCT;
  }
}
