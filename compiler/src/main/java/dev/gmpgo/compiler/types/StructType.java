package dev.gmpgo.compiler.types;

import java.util.List;

/** {@code struct{fields}}. */
public final class StructType extends Type {
  private final List<StructField> fields;

  public StructType(List<StructField> fields) {
    this.fields = List.copyOf(fields);
  }

  public List<StructField> fields() {
    return fields;
  }

  /** The number of the field that is declared here with that name, or -1. */
  public int indexOf(String name) {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).name().equals(name)) {
        return i;
      }
    }
    return -1;
  }
}
