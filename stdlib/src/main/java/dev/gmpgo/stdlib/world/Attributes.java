package dev.gmpgo.stdlib.world;

import static dev.gmpgo.stdlib.world.Fault.EINVAL;
import static dev.gmpgo.stdlib.world.Fault.EISDIR;
import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;
import static dev.gmpgo.stdlib.world.Fault.EPERM;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Reads and changes what a file has beside its names and its bytes. */
public final class Attributes {
  /** For an owner or a group that is to stay. */
  private static final int SAME = -1;

  private final World world;

  Attributes(World world) {
    this.world = world;
  }

  public String target(Node link) throws Failure {
    EINVAL.when(!link.isLink());
    return link.target;
  }

  /** As access(2). */
  public void requireAccess(Node node, int access) throws Failure {
    EINVAL.when((access & ~7) != 0);
    if ((access & User.WRITE) != 0 && (node instanceof PlainFile || node instanceof Directory)) {
      node.requireChangeable();
    }
    world.user().require(access, node.status);
  }

  public void truncate(Node node, long size) throws Failure {
    EISDIR.when(node instanceof Directory);
    if (!(node instanceof PlainFile file)) {
      throw EINVAL.failure();
    }
    requireAccess(file, User.WRITE);
    file.truncate(size);
  }

  public void setMode(Node node, int mode) throws Failure {
    EOPNOTSUPP.when(node.isLink());
    node.requireChangeable();
    User user = world.user();
    Status status = node.status;
    EPERM.when(!user.owns(status));
    int barred = user.isRoot() || user.isIn(status.group) ? 0 : Status.SET_GROUP;
    status.mode = status.kind() | (mode & Status.PERMISSIONS & ~barred);
    status.changed = world.surroundings.now();
  }

  public void setOwner(Node node, int owner, int group) throws Failure {
    node.requireChangeable();
    User user = world.user();
    Status status = node.status;
    if (!user.isRoot() && (owner != SAME || group != SAME)) {
      EPERM.when(!user.owns(status) || (owner != SAME && owner != status.owner));
      EPERM.when(group != SAME && group != status.group && !user.isIn(group));
    }
    status.owner = owner == SAME ? status.owner : owner;
    status.group = group == SAME ? status.group : group;
    if (!(node instanceof Directory)) {
      status.mode &= ~(Status.SET_USER | ((status.mode & 0010) != 0 ? Status.SET_GROUP : 0));
    }
    status.changed = world.surroundings.now();
  }

  /**
   * A null time stays as it is.
   *
   * @param isTouch whether both are simply the present, which any writer may ask for
   */
  public void setTimes(
      Node node, @Nullable Instant accessed, @Nullable Instant modified, boolean isTouch)
      throws Failure {
    node.requireChangeable();
    Status status = node.status;
    if (!world.user().owns(status)) {
      EPERM.when(!isTouch);
      world.user().require(User.WRITE, status);
    }
    status.accessed = accessed == null ? status.accessed : accessed;
    status.modified = modified == null ? status.modified : modified;
    status.changed = world.surroundings.now();
  }
}
