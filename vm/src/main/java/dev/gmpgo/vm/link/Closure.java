package dev.gmpgo.vm.link;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Method;
import dev.gmpgo.vm.type.Type;
import org.jspecify.annotations.Nullable;

/** A func value. Its function takes the closure itself as a first parameter. */
public final class Closure {
  public final Function function;

  /** What the {@code closure.env} instruction yields. */
  public final @Nullable Object environment;

  public Closure(Function function, @Nullable Object environment) {
    this.function = function;
    this.environment = environment;
  }

  /** The func value {@code type.method}. */
  public static Closure ofMethod(Image image, Type type, Method method) {
    boolean isDeclaredSo =
        method.path.length == 0 && method.pointerReceiver == (type.kind == TypeKind.POINTER);
    return isDeclaredSo && method.function != null
        ? image.function(method.function).asValue()
        : new Closure(image.link(Wrappers.methodExpression(type, method)), null);
  }
}
