package dev.gmpgo.vm.translate;

import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.link.Function;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JVM locals of one method, and where in them each of Go's is kept. */
final class Locals {
  private final Function function;
  private final Webs webs;

  /** By local, part and kind. The webs of one local are never live at once, so they share. */
  private final Map<Long, Integer> slots = new HashMap<>();

  private final Map<Web, Operand> places = new IdentityHashMap<>();
  private int nextSlot;

  Locals(Function function, Webs webs, int firstSlot) {
    this.function = function;
    this.webs = webs;
    nextSlot = firstSlot;
  }

  /** Where a parameter is passed. Ask for each in turn, before anything else. */
  Operand arrival(int param, Signature convention) {
    String form = convention.paramStruct(param);
    return form.isEmpty() ? whole(param, null) : split(param, form);
  }

  /** Where a local is, if it is live before {@code pc}. */
  Operand at(int local, int pc) {
    Web web = webs.at(local, pc);
    if (web == null) {
      return whole(local, null);
    }
    Operand place = places.get(web);
    if (place == null) {
      String form = web.form();
      place = form.isEmpty() ? whole(local, web.type(function.image.layouts)) : split(local, form);
      places.put(web, place);
    }
    return place;
  }

  int newSlot(char kind) {
    int slot = nextSlot;
    nextSlot += Jvm.size(kind);
    return slot;
  }

  private Operand whole(int local, @Nullable String type) {
    return part(local, 0, function.code.locals.charAt(local), type);
  }

  private Operand split(int local, String form) {
    String kinds = Split.kinds(form);
    List<Operand> parts = new ArrayList<>();
    for (int i = 0; i < kinds.length(); i++) {
      String type = i == 0 && Split.isWindow(form) ? Split.wholeClass(form) : null;
      parts.add(part(local, i, kinds.charAt(i), type));
    }
    return Operand.of(new Split(form, parts));
  }

  private Operand part(int local, int number, char kind, @Nullable String type) {
    long key = (long) local << 16 | number << 8 | kind;
    Integer slot = slots.get(key);
    if (slot == null) {
      slot = newSlot(kind);
      slots.put(key, slot);
    }
    return Operand.in(slot, kind, type);
  }
}
