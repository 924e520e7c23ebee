package dev.gmpgo.stdlib.os;

import dev.gmpgo.vm.machine.Machine;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Tells the user, once in a run, what a function that has no error to return could not do. */
final class Warnings {
  private final Set<String> given = ConcurrentHashMap.newKeySet();

  private Warnings() {}

  static void give(Machine machine, String text) {
    if (machine.service(Warnings.class, unused -> new Warnings()).given.add(text)) {
      machine.printError("gmpgo: " + text + "\n");
    }
  }
}
