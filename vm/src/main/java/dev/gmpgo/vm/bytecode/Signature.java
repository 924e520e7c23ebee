package dev.gmpgo.vm.bytecode;

import java.util.ArrayList;
import java.util.List;

/**
 * The kinds that a call takes and leaves. A receiver or closure is the first parameter.
 *
 * <p>It also marks the {@linkplain SmallShapes small structs} among the parameters and the first
 * result, which translated code passes field by field. So a func value or an interface's method
 * must be called with the very signature that its code has.
 *
 * @param structs for the first result and then each parameter, its small shape if it has one and
 *     otherwise ""; empty if there is none
 */
public record Signature(String params, String results, List<String> structs) {
  public Signature {
    boolean hasAny = false;
    for (int i = 0; i < structs.size(); i++) {
      hasAny |= !structs.get(i).isEmpty();
    }
    structs = hasAny ? List.copyOf(structs) : List.of();
  }

  /** One with no small struct. */
  public Signature(String params, String results) {
    this(params, results, List.of());
  }

  /** The small shape of a parameter that is a small struct, or else "". */
  public String paramStruct(int param) {
    return structs.isEmpty() ? "" : structs.get(1 + param);
  }

  /** Likewise for the first result. */
  public String resultStruct() {
    return structs.isEmpty() ? "" : structs.get(0);
  }

  /** With a closure or an interface before the other parameters. */
  public Signature dynamic() {
    return withFirst(Kind.REF, "");
  }

  /** With one more parameter before the others. */
  public Signature withFirst(Kind kind, String struct) {
    List<String> all = new ArrayList<>();
    all.add(resultStruct());
    all.add(struct);
    for (int i = 0; i < params.length(); i++) {
      all.add(paramStruct(i));
    }
    return new Signature(kind.letter + params, results, all);
  }

  /** As in {@code r{ww}>w}. Different signatures have different texts. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < params.length(); i++) {
      spell(params.charAt(i), paramStruct(i), text);
    }
    text.append('>');
    for (int i = 0; i < results.length(); i++) {
      spell(results.charAt(i), i == 0 ? resultStruct() : "", text);
    }
    return text.toString();
  }

  private static void spell(char kind, String struct, StringBuilder text) {
    if (struct.isEmpty()) {
      text.append(kind);
    } else {
      text.append('{').append(struct).append('}');
    }
  }
}
