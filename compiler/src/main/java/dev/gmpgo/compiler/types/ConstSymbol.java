package dev.gmpgo.compiler.types;

import dev.gmpgo.compiler.constant.Constant;
import org.jspecify.annotations.Nullable;

/** A named constant. */
public final class ConstSymbol extends Symbol {
  private @Nullable Constant value;

  public ConstSymbol(String name, GoPackage pkg) {
    super(name, pkg);
  }

  /** The value; null only after an error. */
  public @Nullable Constant value() {
    if (value == null) {
      complete();
    }
    return value;
  }

  public void setValue(Constant value) {
    this.value = value;
  }
}
