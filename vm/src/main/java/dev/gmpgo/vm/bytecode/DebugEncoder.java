package dev.gmpgo.vm.bytecode;

import java.util.List;
import java.util.function.Consumer;

/** Writes what only a debugger reads. {@link DebugDecoder} mirrors it, method for method. */
final class DebugEncoder {
  private final Encoder out;

  DebugEncoder(Encoder out) {
    this.out = out;
  }

  void table(DebugTable table) {
    author(table.author());
    out.text(table.shapes());
    list(
        table.sites(),
        site ->
            out.number(site.pc())
                .number(site.line())
                .number(site.role().ordinal())
                .number(site.mark()));
    list(table.variables(), this::variable);
    out.number(table.callSlot()).number(table.lineSlot());
    list(
        table.captures(),
        held -> out.text(held.name()).type(held.type()).number(held.field()).flag(held.inCell()));
  }

  void names(DebugUnit.Names names) {
    list(names.variables(), out::constant);
    list(
        names.constants(),
        named ->
            out.text(named.symbol())
                .type(named.type())
                .flag(named.isUntyped())
                .constant(named.value()));
  }

  void symbols(List<String> symbols) {
    list(symbols, out::text);
  }

  private void author(DebugTable.Author author) {
    out.flag(author instanceof DebugTable.StandIn);
    if (author instanceof DebugTable.StandIn standIn) {
      out.text(standIn.file()).number(standIn.line()).flag(standIn.isOneLine());
    } else {
      out.number(((DebugTable.Written) author).ordinal());
    }
  }

  private void variable(DebugTable.Variable variable) {
    out.text(variable.name()).type(variable.type());
    home(variable.home());
    out.number(variable.line()).number(variable.firstMark()).number(variable.endMark());
  }

  private void home(DebugTable.Home home) {
    if (home instanceof DebugTable.Slot slot) {
      out.number('s').number(slot.slot()).flag(slot.inCell());
    } else if (home instanceof DebugTable.Split split) {
      out.number('{');
      list(split.fields(), this::home);
    } else {
      out.number('0');
    }
  }

  private <T> void list(List<T> items, Consumer<T> item) {
    out.number(items.size());
    items.forEach(item);
  }
}
