package dev.gmpgo.vm.bytecode;

/** The kinds that a call takes and leaves. A receiver or closure is the first parameter. */
public record Signature(String params, String results) {
  @Override
  public String toString() {
    return params + ">" + results;
  }
}
