package dev.gmpgo.engine.debug;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.engine.debug.history.Attention;
import dev.gmpgo.engine.debug.value.Call;
import dev.gmpgo.vm.bytecode.DebugTable;
import dev.gmpgo.vm.link.Function;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The breakpoints of one program. Any thread may change them, even while it runs. */
public final class Breakpoints {
  private static final String BUILT_IN =
      ", and only Go's own library takes breakpoints: install Go 1.26, and with a seed say --library=go";

  private final Catalogue catalogue;
  private int lastId;
  private volatile List<Breakpoint> all = List.of();

  Breakpoints(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /** A list that is replaced, and never changed. */
  public List<Breakpoint> all() {
    return all;
  }

  /** The program's files, as its code names them. */
  public List<String> files() {
    return catalogue.functions.stream().map(f -> f.code.header.file()).distinct().toList();
  }

  /** At a function, or at {@code FILE:LINE} with as much of the file's path as tells it apart. */
  public synchronized Breakpoint addAt(String place, Breakpoint.Terms terms) throws DebugException {
    int colon = place.lastIndexOf(':');
    String line = place.substring(colon + 1).strip();
    if (!line.matches("[0-9]{1,9}")) {
      return addAtFunction(place, terms);
    }
    Path file = Path.of(file(place.substring(0, Math.max(colon, 0))));
    return add(spotsAt(file, Integer.parseInt(line)), /* isByName= */ true, terms);
  }

  private String file(String end) throws DebugException {
    List<String> found =
        files().stream().filter(file -> end.isEmpty() || file.endsWith("/" + end)).toList();
    if (found.size() > 1 && !Files.isRegularFile(Path.of(end))) {
      throw new DebugException("say which file: " + String.join(", ", found));
    }
    Path ofLibrary = found.isEmpty() ? catalogue.libraryFile(end) : null;
    return found.size() == 1 ? found.get(0) : ofLibrary != null ? ofLibrary.toString() : end;
  }

  public List<String> functionNames() {
    return catalogue.functions.stream().map(Function::name).distinct().toList();
  }

  /** At the first statement that each function has on the line. */
  public synchronized Breakpoint addAtLine(Path file, int line, Breakpoint.Terms terms)
      throws DebugException {
    return add(spotsAt(file, line), /* isByName= */ false, terms);
  }

  private List<Breakpoint.Spot> spotsAt(Path file, int line) throws DebugException {
    List<Function> functions = catalogue.inFile(file);
    if (functions.isEmpty()) {
      throw new DebugException(file + " is not one of the program's files" + remedy());
    }
    List<Breakpoint.Spot> spots = new ArrayList<>();
    for (Function function : functions) {
      // The body of a loop over a function begins on the loop's line, which has its own statement.
      boolean isLoopBody = !Call.sourceFunction(function).equals(function.code.header.symbol());
      requireNonNull(function.debugTable).sites().stream()
          .filter(site -> site.line() == line)
          .filter(site -> !(isLoopBody && site.role() == DebugTable.Role.ENTRY))
          .findFirst()
          .ifPresent(site -> spots.add(new Breakpoint.Spot(function, site)));
    }
    if (spots.isEmpty()) {
      throw new DebugException(
          "could not find statement at "
              + file
              + ":"
              + line
              + ", please use a line with a statement");
    }
    return spots;
  }

  /**
   * {@code main.(*T).m}, or as little of its end as tells it from the others. The program's first.
   */
  public synchronized Breakpoint addAtFunction(String name, Breakpoint.Terms terms)
      throws DebugException {
    String wanted = plain(name.strip());
    List<Function> found = named(wanted, catalogue.functions);
    if (found.isEmpty()) {
      String lastWord = wanted.substring(wanted.lastIndexOf('.') + 1);
      found = named(wanted, catalogue.ofLibrary(symbol -> symbol.contains("." + lastWord)));
    }
    List<String> names = found.stream().map(Function::name).distinct().toList();
    if (names.size() != 1) {
      throw new DebugException(
          names.isEmpty()
              ? "the program has no function " + name + " to stop in" + remedy()
              : name + " could be any of " + String.join(", ", names));
    }
    List<Breakpoint.Spot> spots =
        found.stream()
            .map(f -> new Breakpoint.Spot(f, requireNonNull(f.debugTable).sites().get(0)))
            .toList();
    return add(spots, /* isByName= */ true, terms);
  }

  private static List<Function> named(String wanted, List<Function> functions) {
    List<Function> exact = functions.stream().filter(f -> plain(f.name()).equals(wanted)).toList();
    return !exact.isEmpty()
        ? exact
        : functions.stream()
            .filter(
                f ->
                    plain(f.name()).endsWith("." + wanted)
                        || plain(f.name()).endsWith("/" + wanted))
            .toList();
  }

  private String remedy() {
    return catalogue.library.isEmpty() ? BUILT_IN : "";
  }

  public synchronized void remove(Breakpoint breakpoint) {
    all = all.stream().filter(other -> other != breakpoint).toList();
  }

  /** Watches are numbered along with breakpoints. */
  synchronized int nextId() {
    return ++lastId;
  }

  static Attention attentionTo(List<Breakpoint> breakpoints) {
    Map<Function, BitSet> traps = new HashMap<>();
    for (Breakpoint breakpoint : breakpoints) {
      for (Breakpoint.Spot spot : breakpoint.spots) {
        traps.computeIfAbsent(spot.function(), unused -> new BitSet()).set(spot.site().pc());
      }
    }
    return Attention.to(traps);
  }

  private Breakpoint add(List<Breakpoint.Spot> spots, boolean isByName, Breakpoint.Terms terms)
      throws DebugException {
    Breakpoint breakpoint = new Breakpoint(lastId + 1, spots, isByName);
    breakpoint.setTerms(terms);
    lastId++;
    List<Breakpoint> more = new ArrayList<>(all);
    more.add(breakpoint);
    all = List.copyOf(more);
    return breakpoint;
  }

  private static String plain(String name) {
    return name.replaceAll("\\[.*]|[(*)]", "");
  }
}
