/** The user making a request, as currently reported by their interface. */
export interface Member {
  /** The Discord guild id. */
  classId: string;
  id: string;
  name: string;
  roles: string[];
  managesServer: boolean;
}

/** The roles and members that can read a channel, excluding the bot, the server owner and roles with Manage Server. */
export interface ChannelReaders {
  roles: { id: string; name: string }[];
  /** Members granted access individually, not through a role. */
  members: Member[];
}
