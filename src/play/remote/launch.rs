//! From the command line to a game: `--host`, `--join`, and `--resume` of a game over a network.

use std::sync::atomic::AtomicBool;

use super::act::Role;
use super::address::{Address, Invitation};
use super::friend::{Part, Remote};
use super::message::own_name;
use super::saving::{is_guest_of, role_in};
use crate::cli::args::Args;
use crate::cli::invocation::Invocation;
use crate::cli::manual::Opt;
use crate::cli::options::RESUME;
use crate::error::Failure;
use crate::i18n::messages;
use crate::play::backend::saved_game::SavedGame;
use crate::play::loading::{archived_or_fresh, resumed};
use crate::play::options::{CLOCK, FIRST, FLIP, HOST, JOIN, NAME, SECOND, TUTOR};
use crate::play::player_spec::{PlayerSpec, names_remote};
use crate::play::program::Program;
use crate::record::time_control::TimeControl;
use crate::storage::save::Save;
use crate::storage::saves::Saves;

/// A game, with its link if it is played over a network.
pub(crate) type Launched<G> = (SavedGame<G>, Option<Remote<G>>);

/// The game that the command line asks to play.
pub(crate) fn launch<G: Program>(
    invocation: &Invocation,
    saves: &mut Saves,
) -> Result<Launched<G>, Failure> {
    let args: &Args = &invocation.args;
    let address: Option<Address> = args
        .text(&HOST)
        .as_deref()
        .map(Address::to_listen_at)
        .transpose()?;
    let invitation: Option<Invitation> = args
        .text(&JOIN)
        .as_deref()
        .map(Invitation::read)
        .transpose()?;
    let is_wanted = |save: &Save| match &invitation {
        Some(invitation) => is_guest_of(save, invitation),
        None => address.is_none() || role_in(save) == Some(Role::Host),
    };
    // To join a game again is to resume it: the save is what the host's account is checked against.
    let found: Option<Launched<G>> = (args.has(&RESUME) || invitation.is_some())
        .then(|| saves.resume_among(&invocation.console, is_wanted, read::<G>))
        .flatten();
    match found {
        Some((saved, None)) => Ok((resumed(saved, args)?, None)),
        Some((saved, Some(remote))) => Ok((
            resumed(saved, args)?,
            Some(take_up(remote, args, address, invitation)?),
        )),
        None if args.has(&RESUME) => Err(saves.nothing_to_resume()),
        None => {
            let mut saved: SavedGame<G> = archived_or_fresh(invocation)?;
            let name: String = own_name(args.text(&NAME));
            let remote: Remote<G> = match (address, invitation) {
                (Some(address), _) => {
                    let clock: Option<TimeControl> = saved.clock.map(|clock| clock.control);
                    Remote::host(
                        G::NAME,
                        address,
                        &saved.record,
                        clock,
                        first_role(&saved, args)?,
                        name,
                    )?
                }
                (None, Some(invitation)) => {
                    Remote::join(G::NAME, &invitation, name, &AtomicBool::new(false))?
                }
                (None, None) => return Ok((saved, None)),
            };
            if G::CAN_TURN && !args.has(&FLIP) {
                saved.preferences.viewer = remote.side_of(remote.role());
            }
            Ok((saved, Some(remote)))
        }
    }
}

fn read<G: Program>(save: &Save) -> Option<Launched<G>> {
    let remote: Option<Remote<G>> = match role_in(save) {
        Some(_) => Some(Remote::read(G::NAME, save)?),
        None => None,
    };
    Some((SavedGame::read(save)?, remote))
}

/// A saved game keeps its code, though the command line may give it another address.
fn take_up<G: Program>(
    mut remote: Remote<G>,
    args: &Args,
    address: Option<Address>,
    invitation: Option<Invitation>,
) -> Result<Remote<G>, Failure> {
    if let Some(option) = [FIRST, SECOND, CLOCK, TUTOR]
        .iter()
        .find(|option| args.has(option))
    {
        let flag: String = option.flag();
        return Err(Failure::usage(move |lang| terms_are_set(lang, &flag)));
    }
    if let (Part::Host(host), Some(address)) = (&mut remote.part, address) {
        host.address = address;
    }
    if let Some(invitation) = invitation {
        remote = remote.invited_by(invitation);
    }
    if args.has(&NAME) {
        remote.end.own_name = own_name(args.text(&NAME));
    }
    remote.linked()
}

/// Who begins, as `-b` and `-n` say.
fn first_role<G: Program>(saved: &SavedGame<G>, args: &Args) -> Result<Role, Failure> {
    let is_remote = |option: Opt| args.text(&option).map(|player| names_remote(&player));
    match [FIRST, SECOND].map(is_remote) {
        _ if !saved.players.iter().all(PlayerSpec::is_person) => Err(Failure::usage(two_people)),
        [Some(true), None | Some(false)] => Ok(Role::Guest),
        [None | Some(false), None | Some(true)] => Ok(Role::Host),
        _ => Err(Failure::usage(two_people)),
    }
}

messages! {
    two_people() =>
        "--host is for two people: you take the first side, or the second with -b remote",
        "--host réunit deux personnes : vous prenez le premier camp, ou le second avec -b remote";
    terms_are_set(option: &str) =>
        "{option} cannot change a game that is played over a network",
        "{option} ne peut pas modifier une partie jouée en réseau";
}
