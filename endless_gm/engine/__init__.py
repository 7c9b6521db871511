"""resolve(), and the tables of which rule serves which command, fact and job."""
