package dev.gmpgo.compiler.types;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code struct{fields}}. */
public final class StructType extends Type {
  private final List<StructField> fields;
  private @Nullable Map<String, Integer> indices;
  private Sizes.@Nullable Layout layout;

  public StructType(List<StructField> fields) {
    this.fields = List.copyOf(fields);
  }

  public List<StructField> fields() {
    return fields;
  }

  /** The number of the field that is declared here with that name, or -1. */
  public int indexOf(String name) {
    if (indices == null) {
      indices = new HashMap<>();
      for (int i = 0; i < fields.size(); i++) {
        indices.putIfAbsent(fields.get(i).name(), i);
      }
    }
    return indices.getOrDefault(name, -1);
  }

  Sizes.Layout layout() {
    if (layout == null) {
      layout = new Sizes.Layout(fields);
    }
    return layout;
  }
}
