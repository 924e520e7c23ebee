package dev.gmpgo.engine.repl;

import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.type.Method;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Remembers what entries have redefined, since a value may have entered its interface before. */
final class MethodHistory implements Image.FormerMethods {
  /** The latest first. */
  private final Deque<TypeDef> replaced = new ConcurrentLinkedDeque<>();

  /** No goroutine may be running. */
  void replace(Types types, TypeDef before, TypeDef after) {
    replaced.push(before);
    types.replaceMethods(after);
  }

  @Override
  public List<Method> of(Type type) {
    List<Method> methods = new ArrayList<>();
    Map<Type, TypeDef> then = new HashMap<>();
    for (TypeDef definition : replaced) {
      then.put(type.types.named(definition.symbol()), definition);
      methods.addAll(type.types.methodsGiven(type, then));
    }
    return methods;
  }
}
