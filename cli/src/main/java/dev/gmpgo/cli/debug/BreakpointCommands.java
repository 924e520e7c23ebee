package dev.gmpgo.cli.debug;

import dev.gmpgo.engine.debug.Breakpoint;
import dev.gmpgo.engine.debug.DebugException;
import dev.gmpgo.engine.debug.Debugger;
import dev.gmpgo.engine.debug.Watch;
import dev.gmpgo.engine.debug.value.Call;
import org.jspecify.annotations.Nullable;

/** The commands that set, change and delete breakpoints. Each returns what to print. */
final class BreakpointCommands {
  private final Debugger debugger;
  private final Listings listings;

  BreakpointCommands(Debugger debugger, Listings listings) {
    this.debugger = debugger;
    this.listings = listings;
  }

  /** {@code here} gives a bare line its file; null if the program has not begun. */
  String set(String operands, @Nullable Call here) throws DebugException {
    String[] parts = (" " + operands).split(" if ", 2);
    return add(
        parts[0].strip(), here, new Breakpoint.Terms(parts.length > 1 ? parts[1] : "", "", ""));
  }

  String trace(String operands, @Nullable Call here) throws DebugException {
    String[] parts = operands.split("\\s+", 2);
    return add(
        parts[0], here, new Breakpoint.Terms("", "", parts.length > 1 ? parts[1] : parts[0]));
  }

  String condition(String operands) throws DebugException {
    boolean counts = operands.startsWith("-hitcount");
    String[] parts = operands.replaceFirst("^-hitcount\\s*", "").split("\\s+", 2);
    Breakpoint breakpoint = numbered(parts[0]);
    Breakpoint.Terms old = breakpoint.terms();
    String text = parts.length > 1 ? parts[1] : "";
    breakpoint.setTerms(
        new Breakpoint.Terms(
            counts ? old.condition() : text, counts ? text : old.hitCondition(), old.logMessage()));
    return listings.breakpoint(breakpoint);
  }

  String list() {
    StringBuilder text = new StringBuilder();
    debugger
        .breakpoints()
        .all()
        .forEach(breakpoint -> text.append(listings.breakpoint(breakpoint)));
    debugger.watches().forEach(watch -> text.append(Listings.watch(watch)));
    return text.isEmpty() ? "(none)\n" : text.toString();
  }

  String clear(String id) throws DebugException {
    for (Watch watch : debugger.watches()) {
      if (String.valueOf(watch.id).equals(id)) {
        debugger.removeWatch(watch);
        return "";
      }
    }
    debugger.breakpoints().remove(numbered(id));
    return "";
  }

  String clearAll() {
    debugger.watches().forEach(debugger::removeWatch);
    debugger.breakpoints().all().forEach(debugger.breakpoints()::remove);
    return "";
  }

  private String add(String place, @Nullable Call here, Breakpoint.Terms terms)
      throws DebugException {
    if (place.isEmpty() && here == null) {
      throw new DebugException("usage: " + Verb.BREAK.usage());
    }
    boolean isInThisFile = place.matches("[0-9]*");
    String whole =
        here != null && isInThisFile
            ? here.file() + ":" + (place.isEmpty() ? String.valueOf(here.line()) : place)
            : place;
    return listings.breakpoint(debugger.breakpoints().addAt(whole, terms));
  }

  private Breakpoint numbered(String id) throws DebugException {
    return debugger.breakpoints().all().stream()
        .filter(breakpoint -> String.valueOf(breakpoint.id).equals(id))
        .findFirst()
        .orElseThrow(() -> new DebugException("there is no breakpoint " + id));
  }
}
