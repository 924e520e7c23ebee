package dev.gmpgo.vm.type;

/**
 * A field of a struct type. {@code pkgPath} is empty if the name is exported, and {@code tag} has
 * one char for each byte.
 */
public record Field(String name, String pkgPath, Type type, String tag, boolean embedded) {
  public boolean isBlank() {
    return name.equals("_");
  }
}
