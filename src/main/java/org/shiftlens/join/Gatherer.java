package org.shiftlens.join;

/**
 * Takes in the matches of one target after another, singly or a whole node of a tree at once. Each
 * thread has its own. A target without matches may be passed over.
 *
 * <p>The tree's root is node 1, node {@code n} has the children {@code 2n} and {@code 2n + 1}, and
 * the second half of the nodes are leaves of one join row each.
 */
interface Gatherer {
  /** So many rows cost less to look at than the tree does. */
  int FEW = 256;

  /** How many rows are worth looking at one by one for the target; 0 to pass it over. */
  long scanLimit(int target);

  /** Starts an empty tree. */
  void plant(int leaves);

  /** Puts a row into its leaf or into a node above that. */
  void admit(int node, int joinRow);

  void begin(int target);

  void takeRow(int joinRow);

  /** Takes the rows that the node holds by now. */
  void takeNode(int node);

  void finish(int target);
}
