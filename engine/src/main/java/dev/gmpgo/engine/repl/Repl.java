package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.engine.CompilerThread;
import dev.gmpgo.engine.Hosting;
import dev.gmpgo.engine.Linker;
import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.repl.EntryCompiler.Compiled;
import dev.gmpgo.engine.repl.EntryCompiler.CompiledStep;
import dev.gmpgo.grammar.Syntax;
import dev.gmpgo.grammar.SyntaxException;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Disassembler;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Startup;
import dev.gmpgo.vm.value.Slice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One session of entries on one machine. For one thread at a time. */
public final class Repl {
  private static final Slice NO_VALUES = Slice.of(new Object[0]);

  /** An entry that compiled, kept for {@link #program} and {@link #disassemble}. */
  private record Entry(List<CompiledStep> steps, Evaluation evaluation, Echo echo) {}

  /**
   * A session as a program.
   *
   * @param differences what Go cannot say as the session did
   */
  public record Saved(String text, List<String> differences) {}

  private interface Work<T> {
    T run() throws CompileException;
  }

  private final Library library;
  private final Linker linker;
  private final Scope scope;

  /** The library's packages that entries have needed so far. */
  private final Set<String> linked = new HashSet<>();

  private final Definitions definitions = new Definitions();
  private final LiveCode code = new LiveCode();
  private final List<Entry> history = new ArrayList<>();

  /**
   * By their text, a host's entries that declare nothing and have been compiled since the last one
   * that did. Code is never unloaded, and a host may repeat a call for ever.
   */
  private final Map<String, Closure> repeatable = new HashMap<>();

  private final Machine machine;
  private final EntryCompiler compiler;

  /**
   * Takes charge of a machine, on {@link #newImage}, that has not been started.
   *
   * @param library it has been {@linkplain #prepare prepared}
   * @param settings the module of their folder, if they have one, supplies other packages
   */
  public Repl(Machine machine, Library library, BuildSettings settings) {
    this.library = library;
    linker = new Linker(library);
    scope = new Scope(library);
    this.machine = machine;
    compiler = new EntryCompiler(library, scope, linker, settings);
    machine.image().add(code);
    machine.image().findFormerMethodsWith(code.methodHistory);
    machine.handleDeaths(goroutines()::mourn);
  }

  /**
   * Go's own library if it may be used, since a session cannot change to it when an entry first
   * needs it.
   */
  public static Library libraryFor(BuildSettings settings) throws CompileException {
    Libraries libraries = new Libraries(settings);
    libraries.requireChoice();
    return libraries.pick(List.of(), /* wantsExact= */ true);
  }

  /** Compiles what every session needs of a library, which takes seconds if no cache has it. */
  public static void prepare(Library library) throws CompileException {
    new CompilerThread<Boolean>() {
      @Override
      protected Boolean work() {
        library.prepare(List.of("runtime", Hosting.PACKAGE));
        return true;
      }
    }.result();
  }

  public static Image newImage() {
    // Live code, though empty, has the image choose the layouts that package unsafe needs.
    return Vm.image(List.of(new LiveCode()), Image.Mode.PLAIN, Tier.AUTO);
  }

  /** Starts the machine. Entries must wait until this evaluation is done. */
  public Evaluation start() {
    linker.addLibrary(Hosting.PACKAGE);
    Closure main = Startup.of(machine.image(), link(), Hosting.IDLE);
    Evaluation first = new Evaluation(machine, main, "", NO_VALUES, List.of());
    machine.runtime().hold();
    machine.runtime().start(first);
    return first;
  }

  /** Whether the text has only ended too soon, so that another line is needed. */
  public static boolean isUnfinished(String text) {
    try {
      SourceFile source = SourceFile.of("", text);
      Object unused = isWholeFile(text) ? Syntax.parseFile(source) : Syntax.parseEntry(source);
      return false;
    } catch (SyntaxException e) {
      return e.isIncomplete();
    }
  }

  /** Whether the text opens with a package clause. */
  public static boolean isWholeFile(String text) {
    return Step.isWholeFile(text);
  }

  /** Compiles an entry and starts it. One that does not compile changes nothing. */
  public Evaluation evaluate(SourceFile source, Echo echo) throws CompileException {
    return evaluate(source, echo, "", NO_VALUES);
  }

  /** Likewise, with a request that the entry reads through package internal/host. */
  public Evaluation evaluate(SourceFile source, Echo echo, String name, Slice values)
      throws CompileException {
    String text = source.text(0, source.length());
    Closure known = repeatable.get(text);
    if (known != null && echo == Echo.KEEP) {
      Evaluation again = new Evaluation(machine, known, name, values, List.of());
      machine.runtime().submit(again);
      return again;
    }
    boolean hadLooseParts = scope.checker.hasLooseParts() && !scope.checker.locatesParts();
    List<CompiledStep> steps =
        compiling(
            () -> {
              List<CompiledStep> compiled = compiler.compile(Step.of(source), echo);
              linkImports();
              scope.growing.commit();
              return compiled;
            });
    List<Compiled> files = steps.stream().flatMap(step -> step.files().stream()).toList();
    files.forEach(file -> linker.provideFor(file.unit()));
    List<String> calls = new ArrayList<>(link());
    for (Compiled file : files) {
      code.install(file, machine);
      if (file.unit().initializer() != null) {
        calls.add(file.unit().initializer());
      }
    }
    steps.forEach(step -> scope.keepDotImports(step.step().decls()));
    Closure body = code.sequence(calls, machine.image());
    List<String> notes = new ArrayList<>(definitions.update(steps));
    restoreRedeclared(steps);
    if (hadLooseParts && scope.checker.locatesParts()) {
      notes.add(
          "pointers to fields and elements from earlier entries do not know what they lie in;"
              + " enter those again before measuring such a pointer or making it weak");
    }
    Evaluation evaluation = new Evaluation(machine, body, name, values, notes);
    history.add(new Entry(steps, evaluation, echo));
    if (steps.stream().anyMatch(step -> step.step().kind() != Step.Kind.STATEMENTS)) {
      repeatable.clear();
    } else if (echo == Echo.KEEP) {
      repeatable.put(text, body);
    }
    machine.runtime().submit(evaluation);
    return evaluation;
  }

  private void linkImports() {
    List<String> fresh =
        scope.imports.paths().stream()
            .filter(path -> !linked.contains(path) && library.has(path))
            .sorted()
            .toList();
    library.prepare(fresh);
    linked.addAll(fresh);
    fresh.forEach(linker::addLibrary);
  }

  private List<String> link() {
    Linker.Batch batch = linker.take();
    batch.programs().forEach(machine.image()::add);
    return batch.initializers();
  }

  /** Whether the latest entry declared {@code func main}. */
  public boolean justDeclaredMain() {
    return history.get(history.size() - 1).steps.stream()
        .flatMap(step -> step.step().decls().stream())
        .anyMatch(
            decl ->
                decl instanceof Decl.Func f
                    && f.receiver() == null
                    && f.name().id().equals("main"));
  }

  /** The types of an expression's values, without evaluating it. */
  public String typeOf(SourceFile source) throws CompileException {
    return compiling(
        () -> {
          Expr e = Step.expression(source);
          List<Type> types =
              scope.constantOf(source, e) != null
                  ? List.of(scope.facts.typeOf(e))
                  : scope.typesOf(source, e);
          return types.stream().map(scope::spell).collect(Collectors.joining(", "));
        });
  }

  /** The names of the variables, oldest first. */
  public List<String> variables() {
    return definitions.variables();
  }

  public boolean isDeclared(String name) {
    return definitions.find(name) != null;
  }

  /** Null unless the name is that of a variable. */
  public @Nullable String typeOfVariable(String name) {
    return definitions.find(name) instanceof VarSymbol variable
        ? scope.spell(variable.type())
        : null;
  }

  /**
   * Has a variable's name mean what it did before it was declared. Earlier code that uses it fails,
   * until it is declared again with the same type.
   */
  public void forget(String name) {
    if (definitions.find(name) instanceof VarSymbol variable) {
      definitions.remove(name);
      scope.forget(variable);
      repeatable.clear();
      Image.Global global = machine.image().findGlobal(Definitions.place(variable));
      if (global != null) {
        machine.withdraw(global, name + " is no longer defined as " + scope.spell(variable.type()));
      }
    }
  }

  private void restoreRedeclared(List<CompiledStep> steps) {
    for (CompiledStep step : steps) {
      for (Symbol symbol : step.additions().get(step.additions().size() - 1).declared().keySet()) {
        Image.Global global = machine.image().findGlobal(Definitions.place(symbol));
        if (global != null) {
          machine.restore(global);
        }
      }
    }
  }

  /** The names that could follow the text. */
  public SortedSet<String> completions(String before) {
    return new Completions(scope).after(before);
  }

  /** The bytecode of a function ({@code f} or {@code T.m}), or else of an entry that is not run. */
  public String disassemble(SourceFile source) throws CompileException {
    Symbol function = definitions.find(source.text(0, source.length()));
    for (int i = history.size() - 1; function != null && i >= 0; i--) {
      for (CompiledStep step : history.get(i).steps) {
        if (step.additions().get(0).declared().containsKey(function)) {
          String listing = listing(step, Definitions.place(function) + step.files().get(0).tag());
          if (!listing.isEmpty()) {
            return listing;
          }
        }
      }
    }
    List<CompiledStep> steps = compiling(() -> compiler.compile(Step.of(source), Echo.PRINT));
    return steps.stream().map(step -> listing(step, "main.")).collect(Collectors.joining());
  }

  private static String listing(CompiledStep step, String symbolPrefix) {
    SourceFile source = step.step().source();
    List<String> lines = source.text(0, source.length()).lines().toList();
    StringBuilder out = new StringBuilder();
    for (Compiled file : step.files()) {
      for (Code function : file.unit().functions()) {
        if (function.header.symbol().startsWith(symbolPrefix) && !function.header.wrapper()) {
          out.append(Disassembler.list(function, lines));
        }
      }
    }
    return out.toString();
  }

  /** The session as a program that Go compiles. */
  public Saved program() throws CompileException {
    Transcript transcript = new Transcript(scope);
    for (Entry entry : history) {
      if (entry.echo != Echo.LABEL) {
        entry.steps.forEach(step -> transcript.add(step, entry.evaluation.ranToItsEnd()));
      }
    }
    return compiling(
        () -> {
          UnusedVariables checker = new UnusedVariables(library);
          String text = checker.use(transcript.program());
          List<String> differences = new ArrayList<>(transcript.differences());
          if (scope.imports.paths().stream().allMatch(library::has)) {
            checker
                .messages(text)
                .forEach(error -> differences.add("Go will refuse this: " + error));
          }
          return new Saved(text, differences);
        });
  }

  public Goroutines goroutines() {
    return new Goroutines(machine);
  }

  /** Takes back whatever the work adds to the scope and does not commit. */
  private <T> T compiling(Work<T> work) throws CompileException {
    try {
      return new CompilerThread<T>() {
        @Override
        protected T work() throws CompileException {
          return work.run();
        }
      }.result();
    } finally {
      scope.growing.rollBack();
    }
  }
}
