package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.check.CheckedFunction;
import dev.gmpgo.compiler.check.CheckedPackage;
import dev.gmpgo.compiler.check.Checker;
import dev.gmpgo.compiler.check.Facts;
import dev.gmpgo.compiler.check.Initializer;
import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Substitution;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.TypeDef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers a package's declarations, and then whatever instances of generic code they require. */
public final class PackageLowering {
  private static final int MAX_INSTANCES = 50_000;

  private record Instance(FuncSymbol function, List<Type> typeArgs, String symbol) {}

  final Facts facts;
  final Survey survey;
  final Symbols symbols;
  final Descriptions descriptions;

  /** Whether later code, such as the next entry at a prompt, may still add to the package. */
  final boolean canGrow;

  /** Null unless it is for a debugger. */
  final @Nullable Debugged debugged;

  private final Checker checker;
  private final Map<String, Body> functions = new LinkedHashMap<>();
  private final List<LoweredPackage.Native> natives = new ArrayList<>();
  private final List<LoweredPackage.Link> links = new ArrayList<>();
  private final Set<String> required = new HashSet<>();
  private final Deque<Instance> pending = new ArrayDeque<>();
  private final Set<VarSymbol> unchanging = new HashSet<>();

  private PackageLowering(Checker checker, boolean canGrow, @Nullable Debugged debugged) {
    this.debugged = debugged;
    this.canGrow = canGrow;
    this.checker = checker;
    this.facts = checker.facts();
    this.survey = new Survey(facts);
    this.symbols = new Symbols(survey);
    this.descriptions = new Descriptions(this);
  }

  /**
   * Lowers a package that {@code checker} has found no problem in.
   *
   * @param tag is added to the symbols that it defines functions under, but not to those it calls
   */
  public static LoweredPackage lower(
      Checker checker, CheckedPackage checked, String tag, @Nullable Debugged debugged) {
    return new PackageLowering(checker, !tag.isEmpty(), debugged).run(checked, tag);
  }

  private LoweredPackage run(CheckedPackage checked, String tag) {
    GoPackage pkg = checked.pkg();
    for (CheckedFunction function : checked.functions()) {
      survey.read(function);
    }
    for (Initializer initializer : checked.initializers()) {
      survey.read(initializer.value());
    }
    for (VarSymbol variable : checked.variables()) {
      if (!canGrow && !Symbol.isExported(variable.name()) && !survey.mayChange(variable)) {
        unchanging.add(variable);
      }
    }
    Initialization initialization = new Initialization(this, pkg, tag);
    initialization.setVariables(checked.initializers());
    for (CheckedFunction function : checked.functions()) {
      FuncSymbol symbol = Objects.requireNonNull(function.symbol());
      if (symbol.name().equals("init") && symbol.receiverBase() == null) {
        function(function, initialization.callNextInit(), Substitution.NONE);
      } else if (!symbol.name().equals("_") && symbol.typeParams().isEmpty()) {
        String identity = symbols.function(symbol, List.of()) + tag;
        function(
            function, new FunctionName(identity, Symbols.functionName(symbol)), Substitution.NONE);
      }
    }
    for (String name : pkg.names()) {
      if (pkg.lookup(name) instanceof TypeSymbol symbol
          && symbol.type() instanceof NamedType type
          && type.symbol() == symbol
          && symbol.typeParams().isEmpty()) {
        descriptions.define(type);
      }
    }
    String initializer = initialization.finish();
    ShownNames shown =
        debugged == null ? null : ShownNames.of(checked, debugged.libraries(), descriptions);
    List<TypeDef> types = drain(pkg.names().size());
    return new LoweredPackage(
        List.copyOf(functions.values()),
        natives,
        links,
        types,
        initialization.data.bySymbol(),
        initializer,
        shown);
  }

  /** Lowers instances and defines types, each of which may call for more of both. */
  private List<TypeDef> drain(int declared) {
    List<TypeDef> types = new ArrayList<>();
    while (true) {
      while (!pending.isEmpty()) {
        instantiate(pending.remove());
      }
      TypeDef type = descriptions.nextDefinition();
      if (type == null) {
        return types;
      }
      types.add(type);
      limitInstances(types.size() - declared);
    }
  }

  /** The symbol of a function or method. If it is an instance, this package will have its code. */
  String require(FuncSymbol function, List<Type> typeArgs) {
    String symbol = symbols.function(function, typeArgs);
    NamedType receiver = function.receiverBase();
    List<Type> arguments = receiver != null ? receiver.typeArgs() : typeArgs;
    if (!arguments.isEmpty() && required.add(symbol)) {
      pending.add(new Instance(function, arguments, symbol));
      limitInstances(required.size());
    }
    return symbol;
  }

  private static void limitInstances(int count) {
    if (count > MAX_INSTANCES) {
      throw new InstantiationLimitException(
          "a package needs more than " + MAX_INSTANCES + " instances of generic code");
    }
  }

  /** Whether it is a package-level variable that nothing but its initializer can write. */
  boolean isUnchanging(VarSymbol variable) {
    return unchanging.contains(variable);
  }

  /** Adds a finished function. Thunks of one symbol are alike, so the first serves for all. */
  void add(Body function) {
    functions.putIfAbsent(function.header().symbol(), function);
  }

  private void instantiate(Instance instance) {
    FuncSymbol symbol = instance.function;
    CheckedFunction generic = checker.function(symbol);
    survey.read(generic);
    function(
        generic,
        new FunctionName(instance.symbol, Symbols.functionName(symbol)),
        Substitution.of(symbol.typeParams(), instance.typeArgs));
  }

  private void function(CheckedFunction function, FunctionName name, Substitution substitution) {
    FuncType type = substitution.apply(function.signature());
    VarSymbol receiver = function.receiver();
    Signature signature =
        receiver == null
            ? Layout.signature(type)
            : Layout.signature(substitution.apply(receiver.type()), type);
    SourceFile source = function.source();
    Code.Header header =
        new Code.Header(name.symbol, name.printed, source.name(), signature, false);
    FuncSymbol declared = Objects.requireNonNull(function.symbol());
    if (function.body() == null) {
      String linkname = declared.linknames().isEmpty() ? name.symbol : declared.linknames().get(0);
      natives.add(new LoweredPackage.Native(header, declared.name(), source, linkname));
      return;
    }
    for (String linkname : declared.linknames()) {
      if (!linkname.equals(name.symbol)) {
        links.add(new LoweredPackage.Link(linkname, header));
      }
    }
    FunctionLowering fn = new FunctionLowering(this, header, name, source, substitution, null);
    add(fn.body);
    fn.define(function);
  }
}
