package dev.gmpgo.vm.link;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Datum;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.layout.Layouts;
import dev.gmpgo.vm.type.Method;
import dev.gmpgo.vm.type.MethodBody;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Programs, linked on demand. Thread-safe, only grows, and holds nothing of any one run, unless
 * that is its {@link #soleRun}.
 */
public final class Image {
  /** What a poll does. */
  public enum Mode {
    /** Looks for a request to preempt. */
    PLAIN,
    /** Also spends the poll budget, as a simulated host needs. */
    COUNTED
  }

  /** A package-level variable, numbered densely. Each machine has its own value. */
  public record Global(int index, Type type, @Nullable Datum datum) {}

  /**
   * A method's name and signature, numbered densely to index {@link Type#dispatch}.
   *
   * @param type the method's func type, if the call gives it
   * @param receivers the types that it has been called on so far
   */
  public record Selector(
      int index, Constant.Selector call, @Nullable Type type, List<Type> receivers) {

    private boolean fits(Method method) {
      return type != null
          ? method.type() == type
          : method.type().signature().dynamic().toString().equals(call.signature().toString());
    }
  }

  /** The package-level variables of one run. */
  public interface Globals {
    /** The cell or the aggregate that is the variable, made at first use. */
    Object global(Global variable);
  }

  /** For code that changes while it runs. */
  public interface FormerMethods {
    /** The members of each method set that the type had before its present one, latest first. */
    List<Method> of(Type type);
  }

  public final Mode mode;
  public final Tier tier;
  public final Types types;
  public final Layouts layouts;

  public final ImageLoader loader;
  public final List<InstructionFilter> filters;

  /** Set, if at all, before anything is linked. */
  public @Nullable Debugging debugging;

  /**
   * Set, before anything runs, if no other will use the image. Its variables are then constants.
   */
  public @Nullable Globals soleRun;

  private volatile @Nullable FormerMethods formerMethods;
  private final Linked programs = new Linked();
  private final Map<String, Function> functions = new HashMap<>();
  private final Map<String, Global> globals = new HashMap<>();
  private final Map<String, Selector> selectors = new HashMap<>();

  /** Null until asked for, and again once a program has been added. */
  private volatile @Nullable Boolean locatesParts;

  /** {@code Vm} makes images. */
  public Image(
      List<? extends Program> programs,
      Mode mode,
      Tier tier,
      List<InstructionFilter> filters,
      Generators generators) {
    loader = new ImageLoader(this, generators);
    this.programs.all.addAll(programs);
    this.mode = mode;
    this.tier = tier;
    this.filters = List.copyOf(filters);
    layouts = new Layouts(loader);
    types = new Types(this.programs, layouts);
  }

  /**
   * Has the image use the classes that earlier runs generated, before anything is linked. It must
   * be a plain one with a {@link #soleRun}, which nothing observes.
   */
  public void reuseClassesFrom(ClassStore store) {
    loader.kept = new KeptClasses(store, loader.locatesStructs + " " + locatesParts());
  }

  /** Leaves the classes that it has generated for later runs, if it reuses any. */
  public void keepClasses() {
    KeptClasses kept = loader.kept;
    try {
      if (kept != null) {
        kept.save();
      }
    } catch (OutOfMemoryError e) {
      // The run has left the heap full, and how it ended matters more.
    }
  }

  /** How many observers each of its machines has. */
  public int observerCount() {
    return filters.size();
  }

  /** Adds functions and types under new symbols. Machines may be running. */
  public void add(Program program) {
    locatesParts = null;
    programs.all.add(program);
  }

  /** Has a call through an interface look there for a method that its type now lacks. */
  public void findFormerMethodsWith(FormerMethods history) {
    formerMethods = history;
  }

  /** The function with this symbol, which some program must have. */
  public Function function(String symbol) {
    Function function = findFunction(symbol);
    if (function == null) {
      throw new IllegalStateException("no unit defines the function " + symbol);
    }
    return function;
  }

  public synchronized @Nullable Function findFunction(String symbol) {
    Function known = functions.get(symbol);
    if (known != null) {
      return known;
    }
    Code code = programs.function(symbol);
    code = code != null ? code : programs.function(symbol + Code.FALLBACK);
    return code == null ? null : link(code);
  }

  /** Whether its programs ask that every pointer to a field know what it lies in. */
  public boolean locatesParts() {
    Boolean known = locatesParts;
    if (known == null) {
      known = findFunction(Code.LOCATES_PARTS) != null;
      locatesParts = known;
    }
    return known;
  }

  /** The stub of the function with this symbol, if that is a native. Nothing else is linked. */
  public synchronized @Nullable Native findNative(String symbol) {
    Function known = functions.get(symbol);
    if (known != null) {
      return known.stub;
    }
    Code code = programs.function(symbol);
    return code != null && code.isNative() ? link(code).stub : null;
  }

  /** Links code that was assembled at run time, unless its symbol is linked already. */
  public synchronized Function link(Code code) {
    Function function = functions.get(code.header.symbol());
    if (function == null) {
      function = new Function(this, code, functions.size());
      loader.noteWork();
      functions.put(code.header.symbol(), function);
      if (debugging != null && function.debugTable != null) {
        debugging.linked(function);
      }
    }
    return function;
  }

  public synchronized Global global(Constant.Global variable) {
    Global global = globals.get(variable.symbol());
    if (global == null) {
      global =
          new Global(globals.size(), types.of(variable.type()), programs.datum(variable.symbol()));
      globals.put(variable.symbol(), global);
    }
    return global;
  }

  /** Null until some code has used the variable. */
  public synchronized @Nullable Global findGlobal(String symbol) {
    return globals.get(symbol);
  }

  synchronized Selector selector(Constant.Selector call) {
    Type type = call.type() == null ? null : types.of(call.type());
    String signature = type == null ? call.signature().toString() : "#" + type.id;
    String key = call.pkgPath() + "." + call.name() + " " + signature;
    Selector selector = selectors.get(key);
    if (selector == null) {
      selector = new Selector(selectors.size(), call, type, new CopyOnWriteArrayList<>());
      selectors.put(key, selector);
    }
    return selector;
  }

  /** The function that calls the method, given an interface that holds a {@code type}. */
  public Function dispatch(Type type, Selector selector) {
    MethodBody[] table = type.dispatch;
    Function known = selector.index < table.length ? (Function) table[selector.index] : null;
    return known != null ? known : addDispatch(type, selector);
  }

  private synchronized Function addDispatch(Type type, Selector selector) {
    Method method = methodFor(type, selector);
    Function entry = link(Wrappers.method(type, method, method.path.length > 0 && locatesParts()));
    entry.dispatchedOn = type;
    MethodBody[] table =
        Arrays.copyOf(type.dispatch, Math.max(type.dispatch.length, selector.index + 1));
    table[selector.index] = entry;
    type.dispatch = table;
    selector.receivers.add(type);
    return entry;
  }

  private Method methodFor(Type type, Selector selector) {
    Constant.Selector call = selector.call;
    Method present = type.method(call.name(), call.pkgPath());
    if (present != null && selector.fits(present)) {
      return present;
    }
    FormerMethods history = formerMethods;
    for (Method former : history == null ? List.<Method>of() : history.of(type)) {
      if (former.isNamed(call.name(), call.pkgPath()) && selector.fits(former)) {
        return former;
      }
    }
    throw new IllegalStateException(type + " has no method " + call.name());
  }

  private static final class Linked implements Program {
    final List<Program> all = new CopyOnWriteArrayList<>();

    @Override
    public @Nullable Code function(String symbol) {
      for (Program program : all) {
        Code code = program.function(symbol);
        if (code != null) {
          return code;
        }
      }
      return null;
    }

    @Override
    public @Nullable Datum datum(String symbol) {
      for (Program program : all) {
        Datum datum = program.datum(symbol);
        if (datum != null) {
          return datum;
        }
      }
      return null;
    }

    @Override
    public @Nullable TypeDef type(String symbol) {
      for (Program program : all) {
        TypeDef type = program.type(symbol);
        if (type != null) {
          return type;
        }
      }
      return null;
    }
  }
}
