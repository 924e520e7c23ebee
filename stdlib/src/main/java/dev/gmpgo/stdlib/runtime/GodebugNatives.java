package dev.gmpgo.stdlib.runtime;

import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.value.Str;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps a machine's GODEBUG outside Go's memory, so that reading it orders no goroutines. */
public final class GodebugNatives {
  private static final class Variable {
    volatile String value;

    Variable(String value) {
      this.value = value;
    }
  }

  private static final class FromEnvironment implements Function<Machine, Variable> {
    @Override
    public Variable apply(Machine machine) {
      return new Variable(machine.config().env().getOrDefault("GODEBUG", ""));
    }
  }

  private GodebugNatives() {}

  /** The last mention of a setting counts. */
  public static @Nullable Str setting(Context context, @Nullable Str defaults, @Nullable Str name) {
    String value = variable(context).value;
    if (defaults == null && value.isEmpty()) {
      return null; // Each new timer asks.
    }
    String all = "," + Str.text(defaults) + "," + value + ",";
    String key = "," + Str.text(name) + "=";
    int start = all.lastIndexOf(key) + key.length();
    return start < key.length() ? null : Str.of(all.substring(start, all.indexOf(',', start)));
  }

  public static void replaceVariable(Context context, @Nullable Str value) {
    variable(context).value = Str.text(value);
  }

  private static Variable variable(Context context) {
    return context.machine.service(Variable.class, new FromEnvironment());
  }
}
