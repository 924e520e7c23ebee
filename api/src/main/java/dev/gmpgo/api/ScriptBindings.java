package dev.gmpgo.api;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.script.Bindings;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/** Keeps the variables of one {@link GoRepl} as the bindings of the latest context have them. */
final class ScriptBindings {
  /**
   * What a variable was last copied from. A script's own changes to it last until that changes.
   *
   * @param holder the bindings, which are told apart by identity
   */
  private record Origin(Map<String, ?> holder, @Nullable Object snapshot) {}

  private final GoRepl go;
  private final Map<String, @Nullable Object> underlying;
  private final Map<String, @Nullable Origin> copied = new HashMap<>();

  /** {@code underlying} are the variables that it has where no binding hides them. */
  ScriptBindings(GoRepl go, Map<String, @Nullable Object> underlying) {
    this.go = go;
    this.underlying = underlying;
  }

  /** Has the next update copy the name's binding, even if it looks the same. */
  void touch(String name) {
    copied.replace(name, null);
  }

  void update(ScriptContext context) {
    Map<String, Map<String, ?>> holders = new HashMap<>();
    underlying.keySet().forEach(name -> holders.put(name, underlying));
    for (int scope : List.of(ScriptContext.GLOBAL_SCOPE, ScriptContext.ENGINE_SCOPE)) {
      Bindings bindings = context.getScopes().contains(scope) ? context.getBindings(scope) : null;
      if (bindings != null) {
        bindings.keySet().forEach(name -> holders.put(name, bindings));
      }
    }
    holders.keySet().removeIf(name -> !GoRepl.isIdentifier(name));
    for (String name : List.copyOf(copied.keySet())) {
      if (!holders.containsKey(name)) {
        copied.remove(name);
        go.unset(name);
      }
    }
    holders.forEach(this::copy);
  }

  private void copy(String name, Map<String, ?> holder) {
    Object value = holder.get(name);
    Origin last = copied.get(name);
    Origin now = null;
    try {
      now = new Origin(holder, PlainValues.snapshot(value));
      if (last == null || last.holder != holder || !Objects.equals(last.snapshot, now.snapshot)) {
        if (!go.hasTypeOf(name, value)) {
          go.unset(name);
        }
        go.set(name, value);
      }
    } catch (IllegalArgumentException forAnotherLanguage) {
      // Bindings are shared between engines. A script that uses this one finds it undefined.
      go.unset(name);
    }
    copied.put(name, now);
  }
}
