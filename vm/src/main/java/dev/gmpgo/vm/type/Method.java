package dev.gmpgo.vm.type;

import dev.gmpgo.vm.bytecode.TypeDesc;
import org.jspecify.annotations.Nullable;

/** A member of a method set. Methods sort as reflect numbers them: exported first, then by name. */
public final class Method implements Comparable<Method> {
  public final String name;

  /** Empty if the name is exported. */
  public final String pkgPath;

  /** The symbol of the declared function, or null for a method of an interface. */
  public final @Nullable String function;

  public final boolean pointerReceiver;

  /** The numbers of the embedded fields that lead to the method's own receiver. */
  public final int[] path;

  private final Types types;
  private final TypeDesc.Method signature;
  private @Nullable Type type;

  Method(
      Types types,
      TypeDesc.Method signature,
      @Nullable String function,
      boolean pointerReceiver,
      int[] path) {
    this.types = types;
    this.signature = signature;
    this.name = signature.name();
    this.pkgPath = signature.pkgPath();
    this.function = function;
    this.pointerReceiver = pointerReceiver;
    this.path = path;
  }

  /** The func type, without the receiver. */
  public Type type() {
    Type known = type;
    if (known == null) {
      known = types.of(signature.type());
      type = known;
    }
    return known;
  }

  /** Empty if the name is exported. */
  String pkgName() {
    return signature.pkgName();
  }

  public boolean isExported() {
    return pkgPath.isEmpty();
  }

  public boolean isNamed(String name, String pkgPath) {
    return this.name.equals(name) && this.pkgPath.equals(pkgPath);
  }

  Method promotedThrough(int[] fields) {
    return new Method(types, signature, function, pointerReceiver, fields);
  }

  @Override
  public int compareTo(Method other) {
    if (isExported() != other.isExported()) {
      return isExported() ? -1 : 1;
    }
    int byName = name.compareTo(other.name);
    return byName != 0 ? byName : pkgPath.compareTo(other.pkgPath);
  }
}
