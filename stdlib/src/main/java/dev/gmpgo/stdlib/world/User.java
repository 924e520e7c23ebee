package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EACCES;

import java.util.Set;

/** Whom the program runs as. */
public record User(int id, int group, Set<Integer> otherGroups) {
  static final int READ = 4;
  static final int WRITE = 2;
  static final int EXECUTE = 1;

  boolean isRoot() {
    return id == 0;
  }

  boolean isIn(int someGroup) {
    return someGroup == group || otherGroups.contains(someGroup);
  }

  boolean owns(Status file) {
    return isRoot() || file.owner == id;
  }

  void require(int access, Status file) throws Failure {
    if (isRoot()) {
      EACCES.when(
          (access & EXECUTE) != 0 && file.kind() != Status.DIRECTORY && (file.mode & 0111) == 0);
    } else {
      int granted = file.mode >> (file.owner == id ? 6 : isIn(file.group) ? 3 : 0);
      EACCES.when((granted & access) != access);
    }
  }
}
