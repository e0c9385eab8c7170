/** The code of a note on a unit whose backlog cannot be worked out, and which holds data that it could delete. */
export const BACKLOG_MAY_LOSE_DATA = 'backlog-may-lose-data';

/** The code of a note on the plan: the change may free a failing unit whose backlog loses data. */
export const MAY_FREE_BACKLOG = 'may-free-backlog';

/** The code of a note on an ApplicationSet: the change may alter its clusters in a way that is not worked out. */
export const CLUSTER_EDIT_UNFOLLOWED = 'cluster-edit-unfollowed';

/** Only part of a push to a branch that deploys may have been planned. */
export const PUSH_UNCHECKED = 'push-unchecked';

/** The code of a note on the plan: a unit whose status may not be read could have a backlog that loses data. */
export const BACKLOG_UNREAD = 'backlog-unread';
